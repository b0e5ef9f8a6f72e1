import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { dealPosition } from '@/core/deal';
import { makeSteps, moveCountOf, newGame, parseGame, play, positionOf, seek } from '@/core/game';
import { refusalOf } from '@/core/rules';
import { randomGames } from '../support/games';
import { move } from '../support/positions';

const step = (name, to, autoplay = false) => ({ ...move(name, to), autoplay });
const game = [step('AD', 'foundation-D'), step('3H', 'cell-7', true), step('7D', 'column-6')].reduce(play, newGame(2));

test('a deal first appears as dealt, though Aces lie open', () => {
  expect(positionOf(newGame(2))).toEqual(dealPosition(2));
});

test('a move and its autoplay undo as one step', () => {
  const played = play(newGame(2), step('3H', 'cell-5', true));
  expect(positionOf(played).foundations).toEqual([0, 1, 1, 1]);
  expect(positionOf(seek(played, 0))).toEqual(dealPosition(2));
});

test('the count is that of the line on the board', () => {
  expect([0, 1, 2, 3].map((cursor) => moveCountOf(seek(game, cursor)))).toEqual([0, 0, 1, 2]);
});

test('undo and redo stop at the ends', () => {
  expect([seek(game, -1).cursor, seek(game, 4).cursor]).toEqual([0, 3]);
});

test('a new move replaces what could be redone', () => {
  expect(play(seek(game, 1), step('KH', 'cell-5'))).toEqual({
    deal: 2,
    steps: [game.steps[0], step('KH', 'cell-5')],
    cursor: 2,
  });
});

describe('a saved line', () => {
  test('names the cell or column, and whether autoplay followed', () => {
    expect(makeSteps(game.steps)).toBe('ADf 3Hc7+ 7Dt6');
    expect(parseGame(2, 'ADf 3Hc7+ 7Dt6', 1)).toEqual(seek(game, 1));
  });

  test.each(['3Hc', '3Hc0', '3Hc9', 'ADf1', '3Hc5++', ' 3Hc5', '3Hc5 ', '3Hc1', 'AHf', 'ADf ADf', '3Hc5 KSf'])(
    '"%s" is refused, even beyond the cursor',
    (line) => {
      expect(parseGame(2, line, 0)).toBeNull();
    },
  );

  test.each([-1, 2, 0.5, NaN])('a cursor of %d is refused for one step', (cursor) => {
    expect(parseGame(2, 'ADf', cursor)).toBeNull();
  });

  test('of 5,000 moves loads whole', () => {
    const line = Array(2500).fill('JHc5 JHc4').join(' ');
    expect(moveCountOf(parseGame(2, line, 5000))).toBe(5000);
  });

  test('that is damaged anywhere is refused, or else is a legal game', () => {
    const damage = fc.tuple(
      fc.nat(),
      fc.nat(6),
      fc.string({ unit: fc.constantFrom(...'A5TKHScft18+ é'), maxLength: 3 }),
    );
    fc.assert(
      fc.property(randomGames, fc.array(damage, { minLength: 8 }), ({ game }, damages) => {
        const line = [...makeSteps(game.steps)];
        for (const [at, cut, text] of damages) {
          const loaded = parseGame(game.deal, line.toSpliced(at % (line.length + 1), cut, text).join(''), 0);
          const illegal = loaded?.steps.filter((each, cursor) => refusalOf(positionOf(seek(loaded, cursor)), each));
          expect(illegal ?? []).toEqual([]);
        }
      }),
      { seed: 6, numRuns: 50 },
    );
  });
});
