import { expect, test } from 'vitest';
import { dailySeed, drawDeals, firstDeal, nameSeed } from '@/core/deal-draws';

// Players share these names and dates. If a test here fails, mend the code: the numbers must never change.

function draws(seed, count) {
  const deals = drawDeals(seed);
  return Array.from({ length: count }, () => deals.next().value);
}

test.each([
  ['hello', 1165384519],
  ['any words', 2112732309],
  ['Eight Off', 1291324052],
  ['Grüße', 2100525457],
  ['日本語', 570430343],
  ['🂡', 1472835041],
  ['ab', 1832693272],
  ['abab', 293790626],
])('the name "%s" is deal %i', (name, deal) => {
  expect(draws(nameSeed(name), 1)).toEqual([deal]);
});

test.each([
  ['2026-01-01', 768806166],
  ['2026-12-25', 2080819338],
  ['2028-02-29', 2146886885],
])('the daily of %s is deal %i', (date, deal) => {
  expect(draws(dailySeed(date), 1)).toEqual([deal]);
});

test('a seed keeps its whole series', () => {
  expect(draws('series', 5)).toEqual([1707071476, 746825534, 1684149069, 1950780431, 940009886]);
  expect(draws(nameSeed('hello'), 5)).toEqual([1165384519, 1564645188, 942424947, 1693285799, 78452941]);
  expect(draws(dailySeed('2026-12-25'), 5)).toEqual([2080819338, 2128730846, 439018246, 59045453, 871104383]);
});

test.each([
  ['ANY Words', 'any words'],
  [' \tany words\n', 'any words'],
  ['any\u00a0 words', 'any words'],
  ['ＨＥＬＬＯ', 'hello'],
  ['GRÜSSE', 'grüße'],
  ['gru\u0308ße', 'grüße'],
])('%j names the same deal as %j', (one, other) => {
  expect(nameSeed(one)).toBe(nameSeed(other));
});

test('typing a date as a name does not give away its daily', () => {
  expect(nameSeed('2026-12-25')).not.toBe(dailySeed('2026-12-25'));
  expect(nameSeed('daily:2026-12-25')).not.toBe(dailySeed('2026-12-25'));
});

test('drawing stops at the first deal that passes', () => {
  expect(firstDeal('series', () => true)).toBe(1707071476);
  expect(firstDeal('series', (deal) => deal % 2 === 1)).toBe(1684149069);
});

test('drawing leaves Math.random alone', () => {
  const { random } = Math;
  draws('series', 1);
  expect(Math.random).toBe(random);
});
