import { newGame, positionOf } from '@/core/game';
import {
  clickCard,
  evaluate,
  expect,
  gameAfter,
  playMoves,
  pressAction,
  readPosition,
  readStat,
  test,
  winningLine,
} from './support';
import { SHORT_DEAL, SHORT_PAR, started } from './support/games';

test('a whole game is won in Firefox, across two tabs', async ({ firefox }) => {
  const first = await firefox.openTab(`#deal=${SHORT_DEAL}`);
  await clickCard(first, '3H');
  await expect.poll(() => readPosition(first)).toEqual(positionOf(started()));
  await expect.poll(() => readStat(first, 'par')).toBe(SHORT_PAR);

  const second = await firefox.openTab();
  expect(await readPosition(second)).toEqual(positionOf(started()));
  await pressAction(second, 'undo');
  await expect.poll(() => readPosition(second)).toEqual(positionOf(newGame(SHORT_DEAL)));

  const line = winningLine(SHORT_DEAL);
  await playMoves(second, line);
  await expect.poll(() => evaluate(second, () => document.querySelector('[data-win]') !== null)).toBe(true);
  expect(await readStat(second, 'moves')).toBe(SHORT_PAR);
  await expect.poll(() => readPosition(first)).toEqual(positionOf(gameAfter(SHORT_DEAL, line)));

  const popup = await firefox.openPopup();
  await expect.poll(() => readStat(popup, 'won')).toBe(1);
  expect(await readStat(popup, 'played')).toBe(1);
});
