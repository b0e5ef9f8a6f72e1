import { makeCard } from '@/core/cards';
import { dealPosition } from '@/core/deal';

/**
 * A diagram is rows of items. An item is a column of cards (`9H 8H`), an empty pile (`cell`, `column`), or a mark
 * between the two sides of a move (`allowed`, `refused`).
 */
export type Diagram = string[][];

const firstDeal = dealPosition(1);

export const TOPICS: { name: 'deal' | 'goal' | 'build' | 'cell' | 'run' | 'freecell'; diagram: Diagram }[] = [
  {
    name: 'deal',
    diagram: [
      firstDeal.cells.map((card) => (card === null ? 'cell' : makeCard(card))),
      firstDeal.columns.map((column) => column.map(makeCard).join(' ')),
    ],
  },
  { name: 'goal', diagram: [['AC', '5D', 'TH', 'KS']] },
  { name: 'build', diagram: [['7H', 'allowed', '3C 8H']] },
  { name: 'cell', diagram: [['KD QD', 'allowed', 'column']] },
  { name: 'run', diagram: [['cell', 'cell', '9S 8S 7S', 'allowed', 'TS']] },
  { name: 'freecell', diagram: [['7H', 'refused', '8S']] },
];
