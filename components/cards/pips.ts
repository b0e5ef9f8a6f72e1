import { pip } from './suits';

/** The middle of the area below the strip. */
const MIDDLE = 83;

/** From 2 to 10: the rows that hold a pair of pips, and those that hold one, as offsets from the middle. */
const ARRANGEMENTS: readonly (readonly [pairs: number[], singles: number[]])[] = [
  [[], [-30, 30]],
  [[], [-35, 0, 35]],
  [[-32, 32], []],
  [[-34, 34], [0]],
  [[-35, 0, 35], []],
  [[-36, 0, 36], [-18]],
  [
    [-36, 0, 36],
    [-18, 18],
  ],
  [[-37.5, -12.5, 12.5, 37.5], [0]],
  [
    [-37.5, -12.5, 12.5, 37.5],
    [-25, 25],
  ],
];

/** All the pips of a card from 2 to 10. */
export function pips(rank: number, suit: number): string {
  const [pairs, singles] = ARRANGEMENTS[rank - 2];
  const size = rank < 4 ? 29 : rank < 7 ? 25 : rank < 9 ? 23 : 21;
  const at = (x: number, row: number): string => pip(suit, x, MIDDLE + row, row > 0 ? -size : size);
  return pairs.map((row) => at(25, row) + at(75, row)).join('') + singles.map((row) => at(50, row)).join('');
}
