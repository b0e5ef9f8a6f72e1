import { describe, expect, test } from 'vitest';
import { isWon, pileName } from '@/core/position';
import { applyMove, countMoves, legalTargets, refusalOf } from '@/core/rules';
import { card, move, namesIn, sketch } from '../support/positions';

const position = sketch({
  up: 'AC 2H',
  cells: '3H - 6S KD',
  columns: ['4H 7S', '9C 5D 4D', '8S', '6D', '', '2C KH QH', 'TC AS', '8C'],
});

describe('a legal move', () => {
  test.each([
    ['an Ace starts its foundation', 'AS', 'foundation-S', 'AS'],
    ['a foundation builds up in suit', '3H', 'foundation-H', 'AH 2H 3H'],
    ['an empty cell takes any exposed card', '4D', 'cell-7', '4D'],
    ['a card changes cells', '6S', 'cell-2', '6S'],
    ['a column builds down in suit', '7S', 'column-3', '8S 7S'],
    ['a card leaves a cell for a column', '6S', 'column-1', '4H 7S 6S'],
    ['a run moves whole', '5D', 'column-4', '6D 5D 4D'],
    ['a King fills an empty column', 'KD', 'column-5', 'KD'],
    ['a run led by a King fills an empty column', 'KH', 'column-5', 'KH QH'],
  ])('%s', (_, name, to, expected) => {
    expect(refusalOf(position, move(name, to))).toBeNull();
    expect(namesIn(applyMove(position, move(name, to)), to)).toBe(expected);
  });

  test('takes the cards from where they were, and leaves the old position as it was', () => {
    const before = structuredClone(position);
    expect(namesIn(applyMove(position, move('5D', 'column-4')), 'column-2')).toBe('9C');
    expect(namesIn(applyMove(position, move('3H', 'foundation-H')), 'cell-1')).toBe('');
    expect(position).toEqual(before);
  });
});

describe('a refusal', () => {
  test.each([
    ['2H', 'cell-2', { reason: 'onFoundation' }],
    ['AH', 'cell-2', { reason: 'onFoundation' }],
    ['4H', 'cell-2', { reason: 'buried' }],
    ['2C', 'foundation-C', { reason: 'buried' }],
    ['7S', 'column-1', { reason: 'samePile' }],
    ['6S', 'cell-3', { reason: 'samePile' }],
    ['7S', 'cell-1', { reason: 'cellTaken' }],
    ['5D', 'cell-2', { reason: 'oneCardOnly' }],
    ['QH', 'column-5', { reason: 'kingOnly' }],
    ['5D', 'column-5', { reason: 'kingOnly' }],
    ['AS', 'foundation-D', { reason: 'wrongSuit' }],
    ['4D', 'foundation-D', { reason: 'foundationNeeds', needed: card('AD') }],
    ['8C', 'foundation-C', { reason: 'foundationNeeds', needed: card('2C') }],
    ['7S', 'column-8', { reason: 'columnNeeds', needed: card('7C') }],
    ['6S', 'column-3', { reason: 'columnNeeds', needed: card('7S') }],
    ['8S', 'column-1', { reason: 'columnNeeds', needed: card('6S') }],
    ['KD', 'column-7', { reason: 'aceOnTop' }],
  ])('%s to %s: %j', (name, to, refusal) => {
    expect(refusalOf(position, move(name, to))).toEqual(refusal);
  });

  test.each(['7S 6H', '7S 6C', '7S 5S', '7S 8S'])('%s is no run', (column) => {
    expect(refusalOf(sketch({ columns: [column, '8D'] }), move('7S', 'column-2'))).toEqual({ reason: 'buried' });
  });
});

describe('the supermove limit', () => {
  const cells = '2C 3C 4C 5C - 6C - 7C';

  test('with two empty cells three cards move, and four are refused with the figures', () => {
    expect(refusalOf(sketch({ cells, columns: ['9H 8H 7H', 'TH'] }), move('9H', 'column-2'))).toBeNull();
    expect(refusalOf(sketch({ cells, columns: ['9H 8H 7H 6H', 'TH'] }), move('9H', 'column-2'))).toEqual({
      reason: 'tooLong',
      length: 4,
      emptyCells: 2,
    });
  });

  test('empty columns add nothing for a King’s run either', () => {
    expect(refusalOf(sketch({ cells, columns: ['2S KH QH JH'] }), move('KH', 'column-2'))).toBeNull();
    expect(refusalOf(sketch({ cells, columns: ['2S KH QH JH TH'] }), move('KH', 'column-2')).reason).toBe('tooLong');
  });

  test('with every cell full one card still moves', () => {
    const full = sketch({ cells: '2C 3C 4C 5C 6C 7C 8C 9C', columns: ['9H', 'TH'] });
    expect(legalTargets(full, card('9H')).map(pileName)).toEqual(['column-2']);
  });
});

test('the game is won when all 52 cards are up, and not before', () => {
  const last = sketch({ up: 'KC KD KH QS', cells: 'KS' });
  expect(isWon(last)).toBe(false);
  expect(isWon(applyMove(last, move('KS', 'foundation-S')))).toBe(true);
});

test('a foundation move is free, and any other counts one', () => {
  expect(countMoves([move('AS', 'foundation-S'), move('7S', 'cell-2'), move('5D', 'column-4')])).toBe(2);
});
