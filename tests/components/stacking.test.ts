import fc from 'fast-check';
import { expect, test } from 'vitest';
import { raised, restacked } from '@/components/board/stacking';
import { cardsIn, PILES } from '@/core/position';
import { applyMove, autoplay } from '@/core/rules';
import { randomGames } from '../support/games';
import { card, cards, move, sketch } from '../support/positions';

// A sketch leaves cards out, and they too need a layer.
const stackingOf = (position) => restacked({ layers: Array(52).fill(0), waits: Array(52).fill(0) }, null, position);
const rises = (values) => values.every((value, index) => index === 0 || value > values[index - 1]);

test('through play, undo, redo and jumps, every card is drawn over those beneath it', () => {
  fc.assert(
    fc.property(randomGames, fc.array(fc.nat()), ({ positions }, jumps) => {
      const path = [...positions, ...jumps.map((jump) => positions[jump % positions.length])];
      path.reduce((stacking, position, step) => {
        const next = restacked(stacking, path[step - 1] ?? null, position);
        expect(PILES.filter((pile) => !rises(cardsIn(position, pile).map((each) => next.layers[each])))).toEqual([]);
        return next;
      }, stackingOf(path[0]));
    }),
    { seed: 21, numRuns: 30 },
  );
});

test('a resumed game appears with no card waiting to fly', () => {
  expect(stackingOf(sketch({ up: 'KC KD KH KS' })).waits).toEqual(Array(52).fill(0));
});

test('the moved card leaves at once, and autoplay follows in the order that the cards come free', () => {
  const before = sketch({ up: 'AH', columns: ['3H AS 2H 9C'] });
  const after = autoplay(applyMove(before, move('9C', 'cell-1'))).position;
  const { waits, layers } = restacked(stackingOf(before), before, after);
  expect(waits[card('9C')]).toBe(0);
  expect(cards('9C 2H AS 3H').map((each) => waits[each])).toSatisfy(rises);
  expect(cards('9C 2H AS 3H').map((each) => layers[each])).toSatisfy(rises);
});

test('a lifted run is above everything, in its own order', () => {
  const { layers } = raised(stackingOf(sketch({ columns: ['9H 8H', '2C 3C 4C'] })), cards('9H 8H'));
  expect(cards('4C 9H 8H').map((each) => layers[each])).toSatisfy(rises);
});
