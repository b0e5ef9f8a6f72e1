import { expect, test } from 'vitest';
import { dealPosition } from '@/core/deal';
import { referencePositions } from '../support/positions';

test.each(referencePositions('deals.tsv'))('deal $label is laid out as PySolFC lays it', ({ label, position }) => {
  expect(dealPosition(Number(label))).toEqual(position);
});

test.each([0, -1, 1.5, 2 ** 31, NaN, Infinity])('%d is no deal', (deal) => {
  expect(() => dealPosition(deal)).toThrow(RangeError);
});
