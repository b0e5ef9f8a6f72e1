import { expect, type Page } from '@playwright/test';
import { addDays, localDate } from '@/progress/results/dates';
import { dragCard } from '@/scripts/drive/play';
import { resultItems, sampleOutcomes } from '@/scripts/drive/results';
import { offerItems, savedGameItems, settingsItems } from '@/scripts/drive/saves';
import { longestColumn, lost, SHORT_DEAL, started, stuck } from './games';
import type { Profile } from './profile';
import { choice, closeDialog, control, dialog, openDialog, problem, statusLine, winPanel } from './screen';
import { dailyWins, deviceItems, openGame, showGame, winDeal, wins, wonGame } from './seeding';

/** Called with each screen on show. */
export type Inspect = (page: Page, screen: string) => Promise<void>;

const today = () => localDate(new Date());
const history = () => [...sampleOutcomes(40), ...wins(12), ...dailyWins(addDays(today(), -1), today())];

async function tourStatistics(page: Page, where: string, inspect: Inspect) {
  await expect(page.locator('[data-stat="played"]')).toBeVisible();
  await inspect(page, `${where}: results`);
  await choice(page, 'Daily').click();
  await inspect(page, `${where}: calendar`);
  await choice(page, 'Backup').click();
  await expect(control(page, 'reset')).toBeVisible();
  await inspect(page, `${where}: backup`);
  await control(page, 'reset').click();
  await expect(control(page, 'confirm')).toBeVisible();
  await inspect(page, `${where}: reset question`);
}

/** The table with each thing that can appear on it. No step depends on the language. */
export async function tourTable(profile: Profile, inspect: Inspect) {
  const page = await openGame(profile, longestColumn(), { outcomes: history() });
  await expect(page.locator('[data-tip]')).toBeVisible();
  await inspect(page, 'longest column, with a tip');

  await showGame(profile, page, started(), { ms: 4_000_000 });
  await control(page, 'hint').click();
  await expect(page.locator('[data-hint]')).toBeVisible();
  await inspect(page, 'hint');

  await showGame(profile, page, lost());
  await profile.write(settingsItems({ liveVerdict: true, leftHanded: true, fourColour: true }));
  await expect(control(page, 'rewind')).toBeVisible();
  await dragCard(page, '9D', 'column-1');
  await expect(statusLine(page)).not.toBeEmpty();
  await inspect(page, 'lost position with a refusal, left-handed');
  await profile.write(settingsItems({ liveVerdict: false, leftHanded: false, fourColour: false }));

  await profile.write(offerItems(started()));
  await expect(page.locator('[data-offer]')).toBeVisible();
  await inspect(page, 'choice between two games');
  await profile.write({ 'offer:regular': null });

  await showGame(profile, page, wonGame(SHORT_DEAL), { won: true });
  await expect(control(page, 'watch')).toBeVisible();
  await inspect(page, 'win');
  await control(page, 'watch').click();
  await control(page, 'watch-next').click();
  await inspect(page, 'par line');
  await control(page, 'watch-stop').click();

  const daily = { date: addDays(today(), -3), late: true };
  await profile.write({
    ...savedGameItems(wonGame(SHORT_DEAL), { won: true, daily, ms: 4_000_000 }),
    ...deviceItems({ slot: 'daily' }),
  });
  await expect(winPanel(page).locator('[data-action="copy-result"]')).toBeVisible();
  await expect(control(page, 'watch')).toBeVisible();
  await inspect(page, 'daily win');

  await profile.write({ ...savedGameItems(started()), ...deviceItems({ covered: true }) });
  await expect(control(page, 'uncover')).toBeVisible();
  await inspect(page, 'cover');

  await profile.write({ 'game:regular': { v: 99 }, ...deviceItems({}) });
  await expect(problem(page)).toBeVisible();
  await inspect(page, 'problem');
}

export async function tourDialogs(profile: Profile, inspect: Inspect) {
  const page = await openGame(profile, started(), { outcomes: history() });
  for (const action of ['choose-deal', 'new-game', 'guide', 'settings']) {
    await openDialog(page, action);
    await inspect(page, action);
    await closeDialog(page);
  }
  await page.keyboard.press('?');
  await expect(dialog(page)).toBeVisible();
  await inspect(page, 'keys');
  await closeDialog(page);

  await openDialog(page, 'statistics');
  await tourStatistics(page, 'statistics', inspect);
}

/** What the coach shows, and the pages that a link opens. */
export async function tourExtras(profile: Profile, inspect: Inspect) {
  const page = await profile.openTab(`#deal=${SHORT_DEAL}`);
  await control(page, 'lesson').click();
  await expect(page.locator('[data-side="lesson"]')).toBeVisible();
  await inspect(page, 'lesson');
  await control(page, 'puzzle').click();
  await expect(page.locator('[data-puzzle]')).toBeVisible();
  await inspect(page, 'puzzle');
  await control(page, 'back-to-game').first().click();

  await winDeal(profile, page);
  await control(page, 'review').click();
  await expect(page.locator('[data-review-move][data-cost]').first()).toBeAttached();
  await inspect(page, 'review');
  await control(page, 'back-to-game').first().click();

  for (const link of ['links', 'sync']) {
    await page.evaluate((hash) => (location.hash = hash), link);
    await expect(dialog(page).locator('.field').first()).toBeAttached();
    await inspect(page, link);
    await closeDialog(page);
  }

  await showGame(profile, page, stuck());
  await expect(control(page, 'stuck-undo')).toBeVisible();
  await inspect(page, 'no move left');
}

/** The other ways to play, and the history. */
export async function tourModes(profile: Profile, inspect: Inspect) {
  const page = await profile.openTab(`#deal=${SHORT_DEAL}`);
  await winDeal(profile, page);
  for (const [link, shown] of Object.entries({
    ladder: '[data-stat="rung"]',
    'puzzle-run': '[data-side="puzzle-run"] .side-headline',
    history: '.game-row[data-game]',
  })) {
    await page.evaluate((hash) => (location.hash = hash), link);
    await expect(page.locator(shown).first()).toBeVisible();
    await inspect(page, link);
  }
}

/** `page` is the popup of a new installation. */
export async function tourPopup(profile: Profile, page: Page, inspect: Inspect) {
  await expect(page.locator('[data-stat="played"]')).toHaveAttribute('data-value', '0');
  await inspect(page, 'popup: empty');
  await profile.write({ ...savedGameItems(started()), ...resultItems(history()) });
  await expect(page.locator('[data-stat="best-time"]')).toBeVisible();
  await tourStatistics(page, 'popup', inspect);
}
