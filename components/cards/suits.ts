// Each shape is about 100 wide and starts from its centre. Relative lines and curves only, so that multiplying every
// number resizes it and one leading move places it.
// Small lobes and deep notches keep it from looking like a spade at 9 px.
const CLUB =
  'm0-52c12 0 21 9 21 21c0 10-7 17-16 31c10-5 17-9 26-9c12 0 21 9 21 21c0 12-9 21-21 21c-12 0-19-7-27-20c0 19 5 30 13 37l-34 0c8-7 13-18 13-37c-8 13-15 20-27 20c-12 0-21-9-21-21c0-12 9-21 21-21c9 0 16 4 26 9c-9-14-16-21-16-31c0-12 9-21 21-21z';
const DIAMOND = 'm0-52c12 19 26 37 42 52c-16 15-30 33-42 52c-12-19-26-37-42-52c16-15 30-33 42-52z';
const HEART =
  'm0-26c5-13 14-20 26-20c14 0 23 11 23 26c0 26-31 44-49 69c-18-25-49-43-49-69c0-15 9-26 23-26c12 0 21 7 26 20z';
const SPADE =
  'm0-52c14 23 44 39 44 63c0 12-9 20-19 20c-9 0-16-4-21-11c1 14 6 23 14 30l-36 0c8-7 13-16 14-30c-5 7-12 11-21 11c-10 0-19-8-19-20c0-24 30-40 44-63z';

export const SUIT_SHAPES: readonly string[] = [CLUB, DIAMOND, HEART, SPADE];
export const SUIT_NAMES: readonly string[] = ['clubs', 'diamonds', 'hearts', 'spades'];

const resized = new Map<number, string>();

/** One suit symbol centred on a point. A negative size turns it upside down. */
export function pip(suit: number, x: number, y: number, size: number): string {
  const key = size * 4 + suit;
  let shape = resized.get(key);
  if (!shape) {
    shape = SUIT_SHAPES[suit].replace(/-?\d+/g, (length) => ` ${(Number(length) * size) / 100}`);
    resized.set(key, shape);
  }
  return `M${x} ${y}${shape}`;
}
