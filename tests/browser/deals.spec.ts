import { newGame } from '@/core/game';
import { expect, playMove, test, waitForBoard } from './support';
import { SHORT_DEAL, started } from './support/games';
import {
  board,
  closeDialog,
  control,
  dealOf,
  dialog,
  expectDeal,
  expectGame,
  expectPile,
  openDialog,
  pastedText,
  reload,
  statusLine,
  STILL,
  typeDeal,
} from './support/screen';
import { openGame } from './support/seeding';

const RANGE = /from 1 to 2,147,483,647/;
const DEAL_OF_ANY_WORDS = 2112732309;

test.use({ profileOptions: STILL });

test('the first tab deals a game as dealt, and every later tab shows the same one', async ({ profile }) => {
  const [first, second] = await Promise.all([profile.openTab(), profile.openTab()]);
  await expect.poll(async () => (await dealOf(first)) === (await dealOf(second))).toBe(true);
  const deal = await dealOf(first);
  await expectGame(first, newGame(deal));
  await expect(control(first, 'choose-deal')).toContainText(String(deal));
  await expect(statusLine(second)).toBeEmpty();
  await expectDeal(await profile.openTab(), deal);
});

test('a number can be typed in any usual spelling, and so can a name', async ({ profile }) => {
  const page = await profile.openTab('#deal=1');
  await expectPile(page, '6S', 'cell-1');
  await expectPile(page, 'TC', 'column-8');

  const typed = [
    ['#1,234', 1234],
    ['any words', DEAL_OF_ANY_WORDS],
    [' 1 234 ', 1234],
    ['  ANY Words ', DEAL_OF_ANY_WORDS],
    ['ms1234', 1234],
    ['2147483647', 2147483647],
    ['１２３４', 1234],
  ] as const;
  for (const [text, deal] of typed) {
    await typeDeal(page, text);
    await expectDeal(page, deal);
    await expect(dialog(page)).toHaveCount(0);
  }

  await openDialog(page, 'choose-deal');
  await control(page, 'copy-deal').click();
  await expect(dialog(page)).toContainText('Copied');
  expect(await pastedText(page)).toBe('1234');
});

test('a number out of range gets the range, and the game stays as it was', async ({ profile }) => {
  const page = await openGame(profile, started());
  for (const text of ['0', '-5', '2147483648']) {
    await typeDeal(page, text);
    await expect(dialog(page)).toContainText(RANGE);
  }
  await closeDialog(page);
  await expectGame(page, started());

  const linked = await profile.openTab('#deal=0');
  await expect(statusLine(linked)).toHaveText(RANGE);
  await expectGame(linked, started());
});

test('a link deals once, and asks before it abandons a started game', async ({ profile }) => {
  const page = await profile.openTab('#deal=any%20words');
  await expectDeal(page, DEAL_OF_ANY_WORDS);

  await page.goto(`${profile.origin}/newtab.html#deal=${SHORT_DEAL}`);
  await waitForBoard(page);
  await expectDeal(page, SHORT_DEAL);
  await expect(page).toHaveURL(`${profile.origin}/newtab.html`);
  await playMove(page, '3Hc');
  await reload(page);
  await expectGame(page, started());

  const linked = await profile.openTab('#deal=200');
  await control(linked, 'cancel').click();
  await reload(linked);
  await expectGame(linked, started());
  await expect(dialog(linked)).toHaveCount(0);

  await linked.goto(`${profile.origin}/newtab.html#deal=200`);
  await control(linked, 'confirm').click();
  await expectDeal(linked, 200);
  await expectDeal(page, 200);
  await expect(board(page)).toHaveAttribute('data-state', 'playing');
});
