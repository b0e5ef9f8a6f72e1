import { describe, expect, test } from 'vitest';
import { naturalCard, naturalMove } from '@/core/natural-move';
import { card, move, pile, sketch } from '../support/positions';

const FULL = '2C 3C 4C 5C 6C 7C 8C 9C';

describe('one click', () => {
  test.each([
    ['prefers the foundation to a column', { up: 'AH', columns: ['2H', '3H'] }, '2H', 'foundation-H'],
    ['prefers a column to a cell', { columns: ['2H', '3H'] }, '2H', 'column-2'],
    ['builds from a cell', { cells: '2H', columns: ['3S', '3H'] }, '2H', 'column-2'],
    ['takes a run along', { columns: ['9S 5H 4H', '6H'] }, '5H', 'column-2'],
    ['sends a King to an empty column', { columns: ['9S KH', '6H'] }, 'KH', 'column-3'],
    ['sends a King from a cell to an empty column', { cells: 'KH' }, 'KH', 'column-1'],
    ['sends a King’s run to an empty column', { columns: ['9S KH QH'] }, 'KH', 'column-2'],
    ['falls back on the first empty cell', { cells: '2C - 3C', columns: ['9S'] }, '9S', 'cell-2'],
    ['does not shift a King between empty columns', { columns: ['KH'] }, 'KH', 'cell-1'],
    ['does not build on a covered card', { columns: ['2H', '3H 9S'] }, '2H', 'cell-1'],
  ])('%s', (_, layout, name, to) => {
    expect(naturalMove(sketch(layout), card(name))).toEqual(move(name, to));
  });

  test.each([
    ['onFoundation', { up: '2H' }, '2H'],
    ['buried', { columns: ['AH 9S'] }, 'AH'],
    ['cellsFull', { cells: FULL, columns: ['9S'] }, '9S'],
    ['nowhere', { cells: '9S' }, '9S'],
    ['nowhere', { columns: ['9S 8S'] }, '9S'],
    ['tooLong', { cells: FULL, columns: ['9S 8S', 'TS'] }, '9S'],
  ])('is refused as %s in %j', (reason, layout, name) => {
    expect(naturalMove(sketch(layout), card(name))).toMatchObject({ reason });
  });
});

describe('a key for a whole pile', () => {
  test.each([
    ['plays the run if it can move on', { columns: ['9S 5H 4H', '6H'] }, '5H'],
    ['plays the exposed card if that can go up', { up: '3H', columns: ['9S 5H 4H', '6H'] }, '4H'],
    ['plays the exposed card if the run cannot move', { columns: ['9S 5H 4H'] }, '4H'],
  ])('%s', (_, layout, name) => {
    expect(naturalCard(sketch(layout), pile('column-1'))).toBe(card(name));
  });

  test('plays nothing from an empty pile', () => {
    expect(naturalCard(sketch({}), pile('cell-1'))).toBeUndefined();
  });
});
