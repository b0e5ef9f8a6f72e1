import { expect, test } from 'vitest';
import { dealPosition } from '@/core/deal';
import { framesOf } from '@/core/line-frames';
import { makeMove, parseMove, playLine } from '@/core/notation';
import { isWon } from '@/core/position';
import { WINNING_LINE } from '../support/games';
import { move, sketch } from '../support/positions';

const position = sketch({ cells: 'AH', columns: ['2S 6D 5D', '7D', '3C KS'] });

test.each([
  ['AHf', move('AH', 'foundation-H')],
  ['5Dc', move('5D', 'cell-2')],
  ['6Dt', move('6D', 'column-2')],
  ['KSt', move('KS', 'column-4')],
])('%s is read and written', (text, expected) => {
  expect(parseMove(position, text)).toEqual(expected);
  expect(makeMove(expected)).toBe(text);
});

test.each(['', 'f', 'AH', 'AHx', 'XXf', '7Df', '7Dt', '6Dc', '2Sc'])('"%s" is no legal move', (text) => {
  expect(parseMove(position, text)).toBeNull();
});

test('a line is played to its end, or refused whole', () => {
  expect(isWon(playLine(dealPosition(2), WINNING_LINE).position)).toBe(true);
  expect(playLine(dealPosition(2), WINNING_LINE.toSpliced(2, 1))).toBeNull();
});

test('a line is shown one counted move at a time, from the deal to the win', () => {
  const frames = framesOf(dealPosition(2), WINNING_LINE);
  expect(frames[0]).toEqual({ position: dealPosition(2), move: null, count: 0 });
  // The Aces that can go up at once have a frame of their own.
  expect(frames.slice(1).map(({ count }) => count)).toEqual([...Array(15).keys()]);
  expect(isWon(frames.at(-1).position)).toBe(true);
});

test('an illegal line shows only the deal', () => {
  expect(framesOf(dealPosition(2), ['KSf'])).toHaveLength(1);
});
