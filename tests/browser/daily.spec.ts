import type { Page } from '@playwright/test';
import { newGame } from '@/core/game';
import { expect, type Profile, readPosition, readStat, resultItems, test, waitForBoard } from './support';
import { started } from './support/games';
import {
  board,
  choice,
  control,
  dealOf,
  dialog,
  expectDeal,
  expectGame,
  expectStats,
  openDialog,
  pastedText,
  STILL,
  winPanel,
} from './support/screen';
import { dailyWins, openGame, storedGame, winDeal, wins } from './support/seeding';

/** New York's clocks go forward in the night after this date. */
const SATURDAY = { date: '2027-03-13', deal: 381137061 };

const setTime = (profile: Profile, time: string) => profile.context.clock.setFixedTime(new Date(time));
const title = (page: Page) => control(page, 'choose-deal');
const day = (page: Page, date: string) => page.locator(`[data-date="${date}"]`);

test.use({ profileOptions: { ...STILL, timezoneId: 'America/New_York' } });

test('the daily has its own saved game, and switching abandons neither', async ({ profile }) => {
  await setTime(profile, '2027-03-13T12:00-05:00');
  const page = await openGame(profile, started(), { outcomes: wins(2) });
  await control(page, 'daily').click();
  await expectGame(page, newGame(SATURDAY.deal));
  await expect(title(page)).toContainText('Daily, Mar 13');
  await page.keyboard.press('1');
  await expect(control(page, 'undo')).toBeEnabled();
  const position = await readPosition(page);

  await control(page, 'daily').click();
  await expectGame(page, started());
  const linked = await profile.openTab('#daily');
  await expectDeal(linked, SATURDAY.deal);
  expect(await readPosition(linked)).toEqual(position);
  await expect(dialog(linked)).toHaveCount(0);

  await winDeal(profile, linked, 'daily');
  const popup = await profile.openPopup();
  await expectStats(popup, { 'daily-streak': 1, 'best-daily-streak': 1, streak: 2, played: 2 });
  await expect(popup.getByText('Today’s deal is solved.')).toBeVisible();

  await control(linked, 'copy-result').click();
  await expect(winPanel(linked)).toContainText('Copied');
  const [moves, par] = [await readStat(linked, 'moves'), await readStat(linked, 'par')];
  expect(await pastedText(linked)).toMatch(
    new RegExp(`^Eight Off daily, March 13, 2027: ${moves} moves \\((par|best found) ${par}\\) in \\d+:\\d\\d$`),
  );

  await control(linked, 'regular').click();
  await expectGame(linked, started());
});

test('a daily won after midnight counts for its own date, and the streak survives daylight saving', async ({
  profile,
}) => {
  await profile.write(resultItems(dailyWins('2027-03-12')));
  await setTime(profile, '2027-03-13T23:58-05:00');
  const page = await profile.openTab('#daily');
  await expectDeal(page, SATURDAY.deal);

  await setTime(profile, '2027-03-14T00:05-05:00');
  await winDeal(profile, page, 'daily');
  await expectStats(page, { 'final-streak': 2 });
  await expect(winPanel(page)).not.toContainText('late');

  // The last minute of a day that had 23 hours.
  await setTime(profile, '2027-03-14T23:59-04:00');
  const popup = await profile.openPopup();
  await expectStats(popup, { 'daily-streak': 2 });
  await expect(popup.locator('[data-today]')).toHaveAttribute('data-today', 'open');
  await control(page, 'today').click();
  await expect(title(page)).toContainText('Mar 14');
  expect(await dealOf(page)).not.toBe(SATURDAY.deal);
  await winDeal(profile, page, 'daily');
  await expectStats(popup, { 'daily-streak': 3 });

  await setTime(profile, '2027-03-15T23:59-04:00');
  await popup.reload();
  await expectStats(popup, { 'daily-streak': 3 });
  await setTime(profile, '2027-03-16T00:01-04:00');
  await popup.reload();
  await expectStats(popup, { 'daily-streak': 0, 'best-daily-streak': 3 });
});

test('a date has the same deal in every time zone, and the streak survives travel', async ({ launchProfile }) => {
  const NOW = '2027-03-12T22:00Z';
  const profile = await launchProfile({ timezoneId: 'Pacific/Auckland' });
  await profile.write(resultItems(dailyWins('2027-03-11', '2027-03-12')));
  await setTime(profile, NOW);
  const east = await profile.openTab('#daily');
  await expectDeal(east, SATURDAY.deal);
  await winDeal(profile, east, 'daily');
  await expectStats(east, { 'final-streak': 3 });

  // Across the date line it is still the day before.
  await profile.restart({ timezoneId: 'Pacific/Honolulu' });
  await setTime(profile, NOW);
  await expectStats(await profile.openPopup(), { 'daily-streak': 3 });
  const west = await profile.openTab('#daily');
  await expect(title(west)).toContainText('Mar 12');
  expect(await dealOf(west)).not.toBe(SATURDAY.deal);
});

test('a past date from the calendar shows as solved late, and does not mend the streak', async ({ profile }) => {
  await profile.write(resultItems(dailyWins('2027-03-12', '2027-03-14')));
  await setTime(profile, '2027-03-15T09:00-04:00');
  const popup = await profile.openPopup();
  await choice(popup, 'Daily').click();
  await expect(day(popup, '2027-03-14')).toHaveAccessibleName('March 14, 2027: Solved');
  await expect(day(popup, '2027-03-16')).toBeDisabled();

  const opening = profile.context.waitForEvent('page');
  await day(popup, SATURDAY.date).click();
  const page = await opening;
  await waitForBoard(page);
  await expectDeal(page, SATURDAY.deal);
  await winDeal(profile, page, 'daily');
  await expect(winPanel(page)).toContainText('Solved late');
  await expect(day(popup, SATURDAY.date)).toHaveAccessibleName('March 13, 2027: Solved late');
  await expectStats(popup, { 'daily-streak': 1, 'best-daily-streak': 1 });

  await openDialog(page, 'statistics');
  await choice(page, 'Daily').click();
  await page.getByRole('button', { name: 'Previous month' }).click();
  await day(page, '2027-02-28').click();
  await expect(title(page)).toContainText('Feb 28');
  await expect(board(page)).toHaveAttribute('data-state', 'playing');
});

test('a tab left open overnight offers the new daily, and asks before it drops the old one', async ({ profile }) => {
  await setTime(profile, '2027-03-13T20:00-05:00');
  const page = await profile.openTab('#daily');
  await expectDeal(page, SATURDAY.deal);
  await page.keyboard.press('1');
  await expect.poll(() => storedGame(profile, 'daily')).toMatchObject({ cursor: 1 });

  await setTime(profile, '2027-03-14T08:00-04:00');
  await control(page, 'daily').click();
  await expect(dialog(page)).toContainText('March 13, 2027');
  await control(page, 'confirm').click();
  await expect(title(page)).toContainText('Mar 14');
  await expectStats(await profile.openPopup(), { played: 0 });
});
