import { expect, test } from 'vitest';
import { dealPosition } from '@/core/deal';
import { makeMove, playLine } from '@/core/notation';
import { isWon } from '@/core/position';
import { applyMove, autoplay, canFinish, legalMoves } from '@/core/rules';
import { WINNING_LINE } from '../support/games';
import { sketch } from '../support/positions';

function winsByFoundationMoves(position) {
  const next = legalMoves(position).findLast(({ to }) => to.kind === 'foundation');
  return next ? winsByFoundationMoves(applyMove(position, next)) : isWon(position);
}

test('autoplay follows a chain through cells and columns, and stops at a covered card', () => {
  const { position, moves } = autoplay(sketch({ cells: '2H', columns: ['3H AH', '4H 9S'] }));
  expect(moves.map(makeMove)).toEqual(['AHf', '2Hf', '3Hf']);
  expect(position).toEqual(sketch({ up: '3H', columns: ['', '4H 9S'] }));
});

test('autoplay does not wait for the other suits', () => {
  expect(autoplay(sketch({ up: 'JH', columns: ['KH QH'] })).position).toEqual(sketch({ up: 'KH' }));
});

test('Finish is offered for mixed columns that unwind', () => {
  expect(canFinish(sketch({ up: 'KC KD TH JS', columns: ['KH JH QS', 'QH KS'] }))).toBe(true);
});

test.each([
  ['a card lies on a lower one of its suit', { up: 'KC KD KH JS', columns: ['QS KS'] }],
  ['two suits block each other', { up: 'KC KD JH JS', columns: ['QH KS', 'QS KH'] }],
  ['the game is won', { up: 'KC KD KH KS' }],
])('Finish is not offered when %s', (_, layout) => {
  expect(canFinish(sketch(layout))).toBe(false);
});

test('through a whole game, Finish is offered exactly when foundation moves alone win', () => {
  const positions = WINNING_LINE.map((_, length) => playLine(dealPosition(2), WINNING_LINE.slice(0, length)).position);
  expect(positions.map(canFinish)).toEqual(positions.map(winsByFoundationMoves));
  expect(positions.findIndex(canFinish)).toBe(WINNING_LINE.indexOf('KSc') + 1);
});
