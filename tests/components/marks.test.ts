import { expect, test } from 'vitest';
import { marksFor } from '@/components/board/marks';
import { makeCard } from '@/core/cards';
import { card, move, sketch } from '../support/positions';

const position = sketch({ up: 'KC 2D', cells: '4S 5S 6S 7S 8S 9S - TS', columns: ['KH 7H 6H', '8H', '3D'] });

test.each([
  ['nothing at rest', {}, {}],
  ['the card that a pointed one goes on', { pointed: card('7H') }, { '8H': 'parent' }],
  ['nothing for a pointed King', { pointed: card('KH') }, {}],
  ['nothing for a card on its foundation', { pointed: card('2D') }, {}],
  ['each unfinished foundation’s next card', { showsNeeded: true }, { '3D': 'needed', AH: 'needed', AS: 'needed' }],
  ['a hint and the card it lands on', { hint: move('7H', 'column-2') }, { '7H': 'hint', '8H': 'hint-target' }],
  ['a hint and its empty pile', { hint: move('8H', 'cell-7') }, { '8H': 'hint', 'cell-7': 'hint-target' }],
  ['a held run and its target', { held: card('7H') }, { '7H': 'held', '6H': 'held', '8H': 'target' }],
  [
    'every target of a held card, and not its parent',
    { held: card('3D'), pointed: card('3D') },
    { '3D': 'held', '2D': 'target', 'cell-7': 'target' },
  ],
])('the board marks %s', (_, attention, expected) => {
  const marks = marksFor(position, { held: null, pointed: null, hint: null, showsNeeded: false, ...attention });
  const named = [...marks].map(([key, mark]) => [typeof key === 'number' ? makeCard(key) : key, mark]);
  expect(Object.fromEntries(named)).toEqual(expected);
});
