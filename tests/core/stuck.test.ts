import { expect, test } from 'vitest';
import { isStuck } from '@/core/rules';
import { sketch } from '../support/positions';

const up = 'KC KD 2H 2S';
const cells = '4H 6H 8H TH 4S 6S 8S TS';
const CARDS_LEFT = '3H 5H 7H 9H JH KH 3S 5S 7S 9S JS KS QS QH'.split(' ');

/** One column with the given card exposed, and seven empty ones. */
const endingIn = (name) => [[...CARDS_LEFT.filter((each) => each !== name), name].join(' ')];

test('with full cells and nothing to build, the game is stuck, empty columns or not', () => {
  expect(isStuck(sketch({ up, cells, columns: endingIn('QH') }))).toBe(true);
});

test('one empty cell is enough to go on', () => {
  expect(isStuck(sketch({ up, cells: cells.replace('TS', '-'), columns: [`TS ${endingIn('QH')}`] }))).toBe(false);
});

test.each([
  ['a build from a cell', '5H'],
  ['a King for an empty column', 'KH'],
  ['a foundation move', '3H'],
])('with full cells, %s is enough to go on', (_, exposed) => {
  expect(isStuck(sketch({ up, cells, columns: endingIn(exposed) }))).toBe(false);
});

test('a won game is not stuck', () => {
  expect(isStuck(sketch({ up: 'KC KD KH KS' }))).toBe(false);
});
