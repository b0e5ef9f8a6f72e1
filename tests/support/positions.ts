import { readFileSync } from 'node:fs';
import { makeCard, parseCard, rankOf, suitOf } from '@/core/cards';
import { cardsIn, pileName, PILES } from '@/core/position';

export const card = (name) => parseCard(name);
export const cards = (names) => names.split(' ').filter(Boolean).map(card);
export const pile = (name) => PILES.find((each) => pileName(each) === name);
export const move = (cardName, pileName) => ({ card: card(cardName), to: pile(pileName) });
export const namesIn = (position, name) => cardsIn(position, pile(name)).map(makeCard).join(' ');

/**
 * A position with only the cards that a test is about. `up` names the foundations' top cards, and `-` is an empty cell.
 * Columns run from the buried card to the exposed one.
 */
export function sketch({ up = '', cells = '', columns = [] }) {
  const foundations = [0, 0, 0, 0];
  for (const top of cards(up)) foundations[suitOf(top)] = rankOf(top);
  return {
    foundations,
    cells: Array.from({ length: 8 }, (_, index) => cards(cells)[index] ?? null),
    columns: Array.from({ length: 8 }, (_, index) => cards(columns[index] ?? '')),
  };
}

/** The positions in a file of tests/data, each with the field before it. */
export const referencePositions = (file) =>
  readFileSync(`tests/data/${file}`, 'utf8')
    .trim()
    .split('\n')
    .map((row) => {
      const [label, text] = row.split('\t');
      const [up, cells, ...columns] = text.split('|').map((part) => part.split(':')[1]);
      const tops = up.replace(/(\w)-(\w)/g, (_, suit, rank) => (rank === '0' ? '' : rank + suit));
      return { label, position: sketch({ up: tops, cells, columns }) };
    });
