import { newGame, seek } from '@/core/game';
import {
  cardPoint,
  clickCard,
  dragCard,
  expect,
  gameAfter,
  playMove,
  playMoves,
  readStat,
  test,
  winningLine,
} from './support';
import { kingsRunOfFour, nearlyStuck, runOfFour, runOfThree, SHORT_DEAL, SHORT_PAR, started } from './support/games';
import {
  board,
  control,
  expectDeal,
  expectGame,
  expectPile,
  expectStats,
  reload,
  statusLine,
  STILL,
  winPanel,
} from './support/screen';
import { openGame, showGame } from './support/seeding';

test.use({ profileOptions: STILL });

for (const by of ['drag', 'click'] as const) {
  test(`a whole game is won by ${by}`, async ({ profile }) => {
    const page = await profile.openTab(`#deal=${SHORT_DEAL}`);
    await expectGame(page, newGame(SHORT_DEAL));
    await expect(board(page)).toHaveAttribute('data-state', 'playing');

    await playMoves(page, winningLine(SHORT_DEAL), { by });

    await expect(board(page)).toHaveAttribute('data-state', 'won');
    await expect(winPanel(page)).toBeVisible();
    await expectStats(page, {
      'final-moves': await readStat(page, 'moves'),
      'final-par': SHORT_PAR,
      'final-streak': 1,
    });
    if (by === 'drag') await expectStats(page, { moves: SHORT_PAR });

    await control(page, 'next-game').click();
    await expect(board(page)).toHaveAttribute('data-state', 'playing');
    await expect(board(page)).not.toHaveAttribute('data-deal', String(SHORT_DEAL));
    await expectStats(page, { moves: 0, seconds: 0 });
  });
}

test('a click prefers a foundation, then a build, then an empty column for a King, then a cell', async ({
  profile,
}) => {
  const page = await openGame(profile, newGame(SHORT_DEAL), { settings: { autoplay: false } });
  await clickCard(page, 'AD');
  await expectPile(page, 'AD', 'foundation-D');
  await expectPile(page, 'AS', 'cell-1');
  await expectStats(page, { moves: 0 });

  await clickCard(page, '7D');
  await expectPile(page, '7D', 'column-6');
  await clickCard(page, 'KH');
  await expectPile(page, 'KH', 'cell-5');
  await expectStats(page, { moves: 2 });

  await showGame(profile, page, kingsRunOfFour());
  await clickCard(page, 'KS');
  await expectPile(page, 'KS', 'column-8');
});

test('with two empty cells three cards move as one, and four are refused with the reason', async ({ profile }) => {
  const reason = 'Moving 4 cards needs 3 empty cells; you have 2.';
  const page = await openGame(profile, runOfThree());
  await dragCard(page, 'JS', 'column-2');
  for (const name of ['JS', 'TS', '9S']) await expectPile(page, name, 'column-2');
  await expectStats(page, { moves: 5 });

  await showGame(profile, page, runOfFour());
  await dragCard(page, '9D', 'column-1');
  await expect(statusLine(page)).toHaveText(reason);
  await expectGame(page, runOfFour());

  await test.step('an empty column adds nothing', async () => {
    await showGame(profile, page, kingsRunOfFour());
    await expect(statusLine(page)).toBeEmpty();
    await clickCard(page, 'KH');
    await expect(statusLine(page)).toHaveText(reason);
    await expectGame(page, kingsRunOfFour());
  });
});

test('a refused move says why and changes nothing', async ({ profile }) => {
  const page = await openGame(profile, kingsRunOfFour());
  const refusals = [
    ['TD', 'column-8', /Only a King/],
    ['TD', 'column-3', /only the Seven of Spades fits/],
    ['TD', 'cell-1', /A cell holds one card/],
    ['JH', 'cell-3', /Only one card/],
    ['TD', 'foundation-D', /needs the Two of Diamonds/],
    ['9H', 'cell-3', /covered/],
    ['AD', 'cell-3', /stays on its foundation/],
  ] as const;
  for (const [name, pile, reason] of refusals) {
    await dragCard(page, name, pile);
    await expect(statusLine(page)).toHaveText(reason);
    await expectGame(page, kingsRunOfFour());
  }

  await playMove(page, 'TDc');
  await expect(statusLine(page)).toBeEmpty();
});

test('one undo takes back a move with its autoplay, and that holds after a reload', async ({ profile }) => {
  const page = await profile.openTab('#deal=36');
  await clickCard(page, '8C');
  for (const name of ['AD', '2D', '3D']) await expectPile(page, name, 'foundation-D');

  await control(page, 'undo').click();
  await expectGame(page, newGame(36));
  await reload(page);
  await expectGame(page, newGame(36));
  await expectStats(page, { moves: 0 });
  await expect(control(page, 'undo')).toBeDisabled();

  await control(page, 'redo').click();
  await expectGame(page, gameAfter(36, ['8Cc']));
  await expect(control(page, 'redo')).toBeDisabled();
});

test('restart goes back to the deal, and a new move ends the redo', async ({ profile }) => {
  const game = runOfThree();
  const page = await openGame(profile, game);
  await control(page, 'restart').click();
  await expectGame(page, newGame(game.deal));
  await expectDeal(page, game.deal);
  await expectStats(page, { moves: 0 });

  await control(page, 'redo').click();
  await expectGame(page, seek(game, 1));
  await playMove(page, 'QCc');
  await expect(control(page, 'redo')).toBeDisabled();
});

test('with autoplay off, Finish appears exactly when foundation moves alone would win', async ({ profile }) => {
  const line = winningLine(SHORT_DEAL);
  const last = line.findLastIndex((move) => !move.endsWith('f'));
  const page = await openGame(profile, gameAfter(SHORT_DEAL, line.slice(0, last), false), {
    settings: { autoplay: false },
  });
  await expect(control(page, 'finish')).toHaveCount(0);

  await playMove(page, line[last]);
  await expect(control(page, 'finish')).toBeVisible();
  await expect(board(page)).toHaveAttribute('data-state', 'playing');

  await control(page, 'finish').click();
  await expect(board(page)).toHaveAttribute('data-state', 'won');
  await expectStats(page, { moves: SHORT_PAR });
  await expect(control(page, 'finish')).toHaveCount(0);
});

test('the page says that no move is left only when that is so', async ({ profile }) => {
  const page = await openGame(profile, nearlyStuck());
  await expect(statusLine(page)).toBeEmpty();

  await playMove(page, '7Dc');
  await expect(statusLine(page)).toHaveText('No legal move is left.');
  await reload(page);
  await expect(statusLine(page)).toHaveText('No legal move is left.');

  await control(page, 'undo').click();
  await expect(statusLine(page)).toBeEmpty();
});

test('the right button plays no card', async ({ profile }) => {
  const page = await openGame(profile, started());
  const { x, y } = await cardPoint(page, 'KH');
  await page.mouse.click(x, y, { button: 'right' });
  await clickCard(page, '3D');
  await expectGame(page, gameAfter(SHORT_DEAL, ['3Hc', '3Dc']));
});
