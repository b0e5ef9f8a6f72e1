import { expect, test } from 'vitest';
import { movedCursor } from '@/components/board/cursor';
import { dealPosition } from '@/core/deal';
import { pileName } from '@/core/position';
import { pile, sketch } from '../support/positions';

const ARROWS = ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight'];
const position = sketch({ up: '2D', columns: ['9S 7H 3C', '4C', '', '', '', '', '', '5D 4D'] });
const nameOf = ({ pile, depth }) => `${pileName(pile)} ${depth}`;

test.each([
  ['column-1 2', 'ArrowUp', 'column-1 1'],
  ['column-1 0', 'ArrowUp', 'cell-1 0'],
  ['column-1 2', 'ArrowDown', 'column-1 2'],
  ['column-2 0', 'ArrowLeft', 'column-1 2'],
  ['column-2 0', 'ArrowRight', 'column-3 0'],
  ['column-1 0', 'ArrowLeft', 'column-8 1'],
  ['column-2 0', 'End', 'column-8 1'],
  ['cell-5 0', 'Home', 'cell-1 0'],
  ['cell-2 0', 'ArrowUp', 'foundation-D 1'],
  ['foundation-D 1', 'ArrowUp', 'foundation-D 1'],
])('from %s, %s goes to %s', (from, key, to) => {
  const [name, depth] = from.split(' ');
  expect(nameOf(movedCursor(position, { pile: pile(name), depth: Number(depth) }, key, false))).toBe(to);
});

test('other keys are not the cursor’s', () => {
  expect(movedCursor(position, { pile: pile('cell-1'), depth: 0 }, 'Tab', false)).toBeNull();
});

test.each([
  ['every card and empty pile', false, 48 + 8 + 4],
  ['every pile, and no covered card, while a card is held', true, 8 + 8 + 4],
])('the arrows reach %s', (_, isHolding, count) => {
  const reached = new Map([['column-1 5', { pile: pile('column-1'), depth: 5 }]]);
  for (const from of reached.values()) {
    for (const to of ARROWS.map((key) => movedCursor(dealPosition(2), from, key, isHolding)))
      reached.set(nameOf(to), to);
  }
  expect(reached.size).toBe(count);
});
