import { describe, expect, test } from 'vitest';
import { cardAt, dropTarget, pileAt } from '@/components/board/hit-test';
import { cardRect, layoutFor } from '@/components/board/layout';
import { DECK } from '@/core/cards';
import { dealPosition } from '@/core/deal';
import { locate, pileName } from '@/core/position';
import { card, pile, sketch } from '../support/positions';

describe.each([
  [360, 468, false],
  [1366, 562, true],
  [1920, 912, false],
])('on a board of %ix%i', (width, height, leftHanded) => {
  const layout = layoutFor(width, height, leftHanded);
  const position = sketch({ up: 'AH', columns: ['9S 7H', '4C', '8H', '2H', '5D 4D'] });
  const slot = (name) => layout.slots[pile(name).kind][pile(name).index];

  /** Drops a card on a slot, or some card widths and heights off it. */
  function drop(name, onto, across = 0, down = 0) {
    const from = cardRect(layout, position, locate(position, card(name)));
    const x = slot(onto).x + across * layout.cardWidth - from.x;
    const y = slot(onto).y + down * layout.cardHeight - from.y;
    const target = dropTarget(layout, position, card(name), { x, y });
    return target && pileName(target);
  }

  test('a point on any card’s strip finds that card', () => {
    const dealt = dealPosition(2);
    const found = DECK.map((each) => {
      const { x, y } = cardRect(layout, dealt, locate(dealt, each));
      return cardAt(layout, dealt, { x: x + 2, y: y + 2 });
    });
    expect(found).toEqual(DECK);
  });

  test('below a column is its pile but no card, and off the table is neither', () => {
    const below = { x: slot('column-2').x + 5, y: height - 1 };
    expect([pileAt(layout, below), cardAt(layout, position, below)]).toEqual([pile('column-2'), undefined]);
    expect(pileAt(layout, { x: -50, y: -50 })).toBeUndefined();
  });

  test('a drop that is mostly on the wrong column goes to the legal one that it touches', () => {
    expect(drop('7H', 'column-2', 0.4)).toBe('column-3');
  });

  test('a drop far below a column’s last card goes to that column', () => {
    expect(drop('7H', 'column-3', 0, 2)).toBe('column-3');
  });

  test('a drop on any foundation goes to the card’s own', () => {
    expect(drop('2H', 'foundation-C')).toBe('foundation-H');
  });

  test('a drop on a cell goes to that very cell', () => {
    expect(drop('7H', 'cell-6', 0.2)).toBe('cell-6');
  });

  test('an illegal drop names its pile, so that the refusal can be explained', () => {
    expect(drop('7H', 'column-5')).toBe('column-5');
  });

  test('a drop near home or off the table puts the card back', () => {
    expect([drop('7H', 'column-1', 0.3, 0.3), drop('7H', 'column-1', -20)]).toEqual([null, null]);
  });
});
