import { newGame } from '@/core/game';
import { expect, gameAfter, playMove, test } from './support';
import { runOfThree, SHORT_DEAL, started, UNWINNABLE_DEAL } from './support/games';
import {
  board,
  control,
  dealOf,
  dialog,
  expectDeal,
  expectGame,
  expectStats,
  reload,
  statusLine,
  STILL,
  typeDeal,
  winPanel,
} from './support/screen';
import { offerItems, openGame, showGame, storedGame, winDeal, wins } from './support/seeding';

test.use({ profileOptions: STILL });

test('opening tabs, skipping an untouched deal and restarting count for nothing', async ({ profile }) => {
  const page = await openGame(profile, newGame(SHORT_DEAL), { outcomes: wins(2) });
  await (await profile.openTab()).close();
  await control(page, 'new-game').click();
  await expect(board(page)).not.toHaveAttribute('data-deal', String(SHORT_DEAL));
  await expect(dialog(page)).toHaveCount(0);

  await typeDeal(page, String(SHORT_DEAL));
  await expectDeal(page, SHORT_DEAL);
  await playMove(page, '3Hc');
  await control(page, 'restart').click();
  await expectGame(page, newGame(SHORT_DEAL));
  await winDeal(profile, page);
  await expectStats(await profile.openPopup(), { played: 3, won: 3, streak: 3 });
});

test('leaving a started game asks first, names the streak, and is a loss', async ({ profile }) => {
  const page = await openGame(profile, started(), { outcomes: wins(3) });
  const popup = await profile.openPopup();
  await page.bringToFront();
  await control(page, 'new-game').click();
  await expect(dialog(page)).toContainText('end your streak of 3 wins');
  await control(page, 'cancel').click();
  await expectGame(page, started());

  // Undoing every move is no way out of the loss.
  await control(page, 'restart').click();
  await control(page, 'new-game').click();
  await expectStats(popup, { played: 3, streak: 3 });
  await control(page, 'confirm').click();
  await expect(board(page)).not.toHaveAttribute('data-deal', String(SHORT_DEAL));
  await expectGame(page, newGame(await dealOf(page)));
  await expectStats(popup, { played: 4, won: 3, streak: 0, 'best-streak': 3 });
});

test('winning again, after undo or in a replay, is still one game and one win', async ({ profile }) => {
  const page = await openGame(profile, started());
  const popup = await profile.openPopup();
  await page.bringToFront();
  await winDeal(profile, page);
  await expectStats(popup, { played: 1, won: 1, streak: 1 });

  await control(page, 'undo').click();
  await expect(winPanel(page)).toHaveCount(0);
  await expect.poll(() => storedGame(profile)).toMatchObject({ won: true });
  await winDeal(profile, page);

  await control(page, 'replay').click();
  await expectGame(page, newGame(SHORT_DEAL));
  await expect(statusLine(page)).toContainText('Practice');
  await expect.poll(() => storedGame(profile)).toMatchObject({ cursor: 0 });
  await winDeal(profile, page);
  await expect(winPanel(page)).toContainText('Practice');

  await test.step('leaving a practice game is no loss', async () => {
    await control(page, 'replay').click();
    await playMove(page, '3Hc');
    await typeDeal(page, '3');
    await expectDeal(page, 3);
    await expect.poll(() => storedGame(profile)).toMatchObject({ deal: 3 });
  });
  await popup.reload();
  await expectStats(popup, { played: 1, won: 1, streak: 1 });
});

test('an unwinnable deal is dealt with a notice, and leaving it is no loss', async ({ profile }) => {
  const page = await openGame(profile, newGame(1), { outcomes: wins(2) });
  await typeDeal(page, String(UNWINNABLE_DEAL));
  await expectDeal(page, UNWINNABLE_DEAL);
  await expect(statusLine(page)).toContainText('This deal cannot be won');

  await page.keyboard.press('1');
  await expect(control(page, 'undo')).toBeEnabled();
  await control(page, 'new-game').click();
  await expect(dialog(page)).toContainText('no loss');
  await control(page, 'confirm').click();
  await expect.poll(async () => (await storedGame(profile))?.deal).not.toBe(UNWINNABLE_DEAL);
  await expectStats(await profile.openPopup(), { played: 2, streak: 2 });
});

test('a question left open in one tab cannot lose a game started since in another', async ({ profile }) => {
  const asking = await openGame(profile, started());
  await control(asking, 'new-game').click();
  await expect(dialog(asking)).toBeVisible();

  await showGame(profile, asking, runOfThree());
  await expect(dialog(asking)).toHaveCount(0);
});

test('when another device has moved too, the player picks, and neither choice is a loss', async ({ profile }) => {
  const page = await openGame(profile, started(), { outcomes: wins(1), items: offerItems(runOfThree()) });
  const other = await profile.openTab();
  await page.bringToFront();
  const offer = page.locator('[data-offer]');
  await expect(control(page, 'keep-mine')).toContainText('Deal 2, 1 move');
  await expect(control(page, 'keep-theirs')).toContainText('Deal 8, 4 moves');

  await playMove(page, 'KHc');
  await reload(page);
  await control(page, 'keep-mine').click();
  await expect(offer).toHaveCount(0);
  await expect(other.locator('[data-offer]')).toHaveCount(0);
  await expectGame(page, gameAfter(SHORT_DEAL, ['3Hc', 'KHc']));

  await profile.write(offerItems(runOfThree()));
  await control(page, 'keep-theirs').click();
  await expectGame(page, runOfThree());
  await expectGame(other, runOfThree());
  await expect(offer).toHaveCount(0);
  await expectStats(await profile.openPopup(), { played: 1, streak: 1 });
});
