import { pip } from './suits';

/** The middle of the area below the strip. */
const MIDDLE = 82;

/** From 2 to 10: the rows that hold a pair of pips, and those that hold one, as offsets from the middle. */
const ARRANGEMENTS: readonly (readonly [pairs: number[], singles: number[]])[] = [
  [[], [-30, 30]],
  [[], [-35, 0, 35]],
  [[-32, 32], []],
  [[-34, 34], [0]],
  [[-36, 0, 36], []],
  [[-37, 0, 37], [-18.5]],
  [
    [-37, 0, 37],
    [-18.5, 18.5],
  ],
  [[-39, -13, 13, 39], [0]],
  [
    [-39, -13, 13, 39],
    [-26, 26],
  ],
];

/** All the pips of a card from 2 to 10. */
export function pips(rank: number, suit: number): string {
  const [pairs, singles] = ARRANGEMENTS[rank - 2];
  const size = rank < 7 ? 27 : 23;
  const at = (x: number, row: number): string => pip(suit, x, MIDDLE + row, row > 0 ? -size : size);
  return pairs.map((row) => at(26, row) + at(74, row)).join('') + singles.map((row) => at(50, row)).join('');
}

export const acePip = (suit: number): string => pip(suit, 50, MIDDLE - 1, 50);

/** The rays around an Ace, long and short in turn. */
export function sunburst(): string {
  let rays = '';
  for (let ray = 0; ray < 48; ray++) {
    const at = (radius: number, turn: number): string => {
      const angle = ((ray + turn) * Math.PI) / 24;
      return `${Math.round(500 + radius * 10 * Math.sin(angle)) / 10} ${Math.round(10 * (MIDDLE - radius * Math.cos(angle))) / 10}`;
    };
    rays += `M${at(34, 0)} ${at(35.5, -0.2)} ${at(ray % 2 ? 39 : 44, 0)} ${at(35.5, 0.2)}Z`;
  }
  return rays;
}
