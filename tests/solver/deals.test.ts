import { expect, test } from 'vitest';
import { dealPosition } from '@/core/deal';
import { dailySeed, drawDeals, nameSeed } from '@/core/deal-draws';
import { levelOf, winnableDeal } from '@/solver/deals';
import { shortestLine } from '@/solver/solve';

// People share these names and dates, so the numbers must never change.
test.each([
  [nameSeed('Alice'), 209_823_316],
  [nameSeed('Eight Off'), 1_291_324_052],
  [dailySeed('2027-01-01'), 613_270_794],
  [dailySeed('2028-02-29'), 2_146_886_885],
])('%s keeps its first draw', (seed, deal) => {
  expect([drawDeals(seed).next().value, winnableDeal(seed)]).toEqual([deal, deal]);
});

test.each([
  [nameSeed('game 1599'), 797_427_239, 434_686_820],
  [dailySeed('2028-04-21'), 1_619_274_637, 1_335_308_978],
])('%s skips an unwinnable first draw', (seed, first, deal) => {
  expect([drawDeals(seed).next().value, levelOf(first), winnableDeal(seed)]).toEqual([first, null, deal]);
});

test.each([
  ['easy', 574_001_421],
  ['medium', 209_823_316],
  ['hard', 215_407_015],
])('a seed gives the same %s deal every time', (level, deal) => {
  expect([winnableDeal(nameSeed('Alice'), level), levelOf(deal)]).toEqual([deal, level]);
});

test('a level says how many cells a deal needs', () => {
  const winsWith = (deal, count) => {
    const position = dealPosition(deal);
    return shortestLine({ ...position, cells: position.cells.slice(0, count) }).verdict === 'winnable';
  };
  expect([levelOf(2), winsWith(2, 5)]).toEqual(['easy', true]);
  expect([levelOf(4), winsWith(4, 5), winsWith(4, 6)]).toEqual(['medium', false, true]);
  expect([levelOf(1), winsWith(1, 6), winsWith(1, 8)]).toEqual(['hard', false, true]);
  expect(levelOf(465)).toBeNull();
});

test('every level is common', () => {
  const levels = Array.from({ length: 500 }, (_, index) => levelOf(index + 1));
  for (const level of ['easy', 'medium', 'hard']) {
    expect(levels.filter((each) => each === level).length).toBeGreaterThan(levels.length / 6);
  }
});
