import type { Page } from '@playwright/test';
import type { browser } from 'wxt/browser';
import { newGame, seek } from '@/core/game';
import { makeMove } from '@/core/notation';
import {
  clickCard,
  expect,
  gameAfter,
  gameInProgress,
  playMove,
  playMoves,
  readPosition,
  readStat,
  resultItems,
  test,
  waitForBoard,
} from './support';
import { runOfThree, SHORT_DEAL, started } from './support/games';
import {
  board,
  control,
  dealOf,
  eventually,
  expectGame,
  expectPile,
  expectStats,
  problem,
  reload,
  statusLine,
  STILL,
} from './support/screen';
import { openGame, showGame, storedGame, wins, wonGame } from './support/seeding';

declare const chrome: typeof browser;

const LINE = ['3Hc', 'KHc', '5Hc'];
const after = (...moves: string[]) => gameAfter(SHORT_DEAL, moves);

/** Checks for a game one step short of the end of `LINE`, with all its undo and redo. */
async function expectHistory(page: Page) {
  const game = after(...LINE);
  await expectGame(page, seek(game, 2));
  await control(page, 'redo').click();
  await expectGame(page, game);
  for (const cursor of [2, 1, 0]) {
    await control(page, 'undo').click();
    await expectGame(page, seek(game, cursor));
  }
  await control(page, 'redo').click({ clickCount: 2 });
  await expectGame(page, seek(game, 2));
}

test.use({ profileOptions: STILL });

test('a reload, another tab and a restarted browser show the same game, with its undo and redo', async ({
  profile,
}) => {
  const page = await profile.openTab(`#deal=${SHORT_DEAL}`);
  await playMoves(page, LINE);
  await control(page, 'undo').click();

  await reload(page);
  await expectHistory(page);
  await expectHistory(await profile.openTab());
  await profile.restart();
  await expectHistory(await profile.openTab());
});

test('a crashed browser comes back with the game', async ({ profile }) => {
  const page = await profile.openTab(`#deal=${SHORT_DEAL}`);
  await playMoves(page, LINE);
  await control(page, 'undo').click();
  await expect.poll(() => storedGame(profile)).toMatchObject({ cursor: 2, line: expect.stringContaining('5H') });

  const session = await profile.context.browser()!.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const closed = profile.context.waitForEvent('close');
  process.kill(processInfo.find(({ type }) => type === 'browser')!.id, 'SIGKILL');
  await closed;

  await profile.start();
  await expectHistory(await profile.openTab());
});

test('open tabs follow each other', async ({ profile }) => {
  const first = await openGame(profile, newGame(SHORT_DEAL));
  const second = await profile.openTab();
  for (const [index, move] of LINE.entries()) {
    const [mover, follower] = index % 2 === 0 ? [first, second] : [second, first];
    await playMove(mover, move);
    await expectGame(follower, after(...LINE.slice(0, index + 1)));
  }
  await control(second, 'undo').click();
  await expectStats(first, { moves: 2 });
  await expect(statusLine(first)).toBeEmpty();
});

test('a move survives its tab closing at once, and so does a win', async ({ profile }) => {
  const page = await openGame(profile, started());
  await clickCard(page, 'KH');
  await page.close();
  const next = await profile.openTab();
  await expectGame(next, after('3Hc', 'KHc'));

  await showGame(profile, next, gameInProgress(SHORT_DEAL, -1));
  // Holding the lock stands for a write that the closing cuts short.
  await next.evaluate(
    () => new Promise((held) => void navigator.locks.request('storage.local', () => new Promise(() => held(null)))),
  );
  await playMove(next, makeMove(wonGame(SHORT_DEAL).steps.at(-1)!));
  await next.close();
  await expect(board(await profile.openTab())).toHaveAttribute('data-state', 'won');
  await expectStats(await profile.openPopup(), { played: 1, won: 1 });
});

test('a stale tab cannot overwrite a newer game', async ({ profile }) => {
  const fresh = await openGame(profile, started());
  const stale = await profile.context.newPage();
  // A frozen tab misses the news of other tabs' moves.
  await stale.addInitScript(() => (chrome.storage.local.onChanged.addListener = () => {}));
  await stale.goto(`${profile.origin}/newtab.html`);
  await waitForBoard(stale);

  await playMoves(fresh, ['KHc', '5Hc']);
  await expect.poll(() => storedGame(profile)).toMatchObject({ cursor: 3 });
  await expectGame(stale, started());
  await clickCard(stale, '7D');

  await expect(statusLine(stale)).toContainText('your last move was not made');
  await expectGame(stale, after(...LINE));
  await expectGame(fresh, after(...LINE));
  await playMove(stale, '7Dt');
  await expectGame(fresh, after(...LINE, '7Dt'));
});

test('a save in the first format opens whole', async ({ profile }) => {
  const saved = { id: 'frozen01', deal: 2, line: '3Hc5+ KHc1+ 5Hc6+', cursor: 2, ms: 754_000 };
  await profile.write({
    'game:regular': { v: 1, rev: 'a.1', saved: { ...saved, helped: false, won: false, lastWon: null, daily: null } },
  });
  const page = await profile.openTab();
  await expectPile(page, '3H', 'cell-5');
  await expectPile(page, 'KH', 'cell-1');
  expect(await readStat(page, 'seconds')).toBeGreaterThanOrEqual(754);
  await control(page, 'redo').click();
  await expectPile(page, '5H', 'cell-6');
  await expectStats(page, { moves: 3 });
});

test('a corrupt save is set aside with a message and a fresh deal, and the statistics stay', async ({ profile }) => {
  await profile.write(resultItems(wins(3)));
  const illegalMove = { id: 'abcdefgh', deal: 2, line: 'KSf', cursor: 1, ms: 0, helped: false, won: false };
  for (const corrupt of ['{"v":1,"sa', { v: 1, rev: 'a', saved: { ...illegalMove, lastWon: null, daily: null } }]) {
    await profile.write({ 'game:regular': corrupt });
    const page = await profile.openTab();
    await expect(problem(page)).toContainText('could not be read');
    await expectGame(page, newGame(await dealOf(page)));
    await expect.poll(() => storedGame(profile)).toMatchObject({ deal: await dealOf(page) });
    expect(Object.values(await profile.read())).toContainEqual(corrupt);

    await reload(page);
    await expect(problem(page)).toHaveCount(0);
    await page.close();
  }
  await expectStats(await profile.openPopup(), { played: 3, won: 3, streak: 3 });
});

test('data from a newer version is left untouched, and the game can still be played', async ({ profile }) => {
  const newer = { 'game:regular': { v: 99, moves: [1, 2, 3] }, settings: { v: 99, theme: 'sepia' } };
  await profile.write(newer);
  const page = await profile.openTab(`#deal=${SHORT_DEAL}`);
  await expect(problem(page)).toContainText('newer version');

  await playMove(page, '3Hc');
  await expectGame(page, started());
  await control(page, 'settings').click();
  await page.getByLabel('Four-colour deck').click();
  await profile.restart();
  expect(await profile.read()).toMatchObject(newer);
});

test('a failed write is shown, and the next move saves everything', async ({ profile }) => {
  const page = await openGame(profile, started());
  const storage = await page.evaluateHandle(() => {
    const { set } = chrome.storage.local;
    chrome.storage.local.set = () => Promise.reject(new Error('No space left on device'));
    return { mend: () => void (chrome.storage.local.set = set) };
  });
  await playMove(page, 'KHc');
  await expect(problem(page)).toContainText('could not save');
  await expectGame(page, after('3Hc', 'KHc'));

  await storage.evaluate(({ mend }) => mend());
  await playMove(page, '5Hc');
  await expect(problem(page)).toHaveCount(0);
  await expectGame(await profile.openTab(), after(...LINE));
});

test('moves made in two tabs at the same moment leave one game in both', async ({ profile }) => {
  const first = await openGame(profile, runOfThree());
  const second = await profile.openTab();
  await Promise.all([clickCard(first, 'QC'), clickCard(second, '9D')]);
  const third = await profile.openTab();
  await eventually(async () => {
    const [position, ...others] = await Promise.all([first, second, third].map(readPosition));
    expect(others).toEqual([position, position]);
    expect(await readStat(third, 'moves')).toBeGreaterThan(4);
  });
});
