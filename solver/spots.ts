import { type Card, cardOf, KING, rankOf, suitOf } from '@/core/cards';

/**
 * A card's bit in a set of cards. A set is two words, named CD and HS after the suits that they hold. Each suit has
 * 16 bits with its King lowest, so the card that can be built on a spot is the next spot.
 */
export type Spot = number;

export const SUIT_SPOTS = 16;
export const SPOT_COUNT = 64;
export const NO_SPOT = -1;
/** The first spot of the HS word. Shifts count modulo 32, so `1 << spot` is a spot's bit in either word. */
export const HS = 32;
/** The two Kings of a word. */
export const KINGS = 0x1_0001;

export const spotOf = (card: Card): Spot => suitOf(card) * SUIT_SPOTS + KING - rankOf(card);
export const cardAt = (spot: Spot): Card => cardOf(KING - (spot & 15), spot >> 4);
export const isKing = (spot: Spot): boolean => (spot & 15) === 0;

/** -1 for an empty word. */
export const highestBit = (word: number): number => 31 - Math.clz32(word);
export const lowestBit = (word: number): number => highestBit(word & -word);

/** The lowest spot of a set that is not empty. */
export const firstSpot = (cd: number, hs: number): Spot => (cd !== 0 ? lowestBit(cd) : HS + lowestBit(hs));

/** Each two neighbouring bits of a word, added up in place. */
const pairSums = (word: number): number => word - ((word >> 1) & 0x5555_5555);
const nibbleSums = (pairs: number): number => (pairs & 0x3333_3333) + ((pairs >> 2) & 0x3333_3333);

export function countBits(cd: number, hs: number): number {
  const nibbles = nibbleSums(pairSums(cd)) + nibbleSums(pairSums(hs));
  return Math.imul((nibbles & 0x0f0f_0f0f) + ((nibbles >> 4) & 0x0f0f_0f0f), 0x0101_0101) >> 24;
}

export function countKings(cd: number, hs: number): number {
  const sums = (cd & KINGS) + (hs & KINGS);
  return (sums & 0xffff) + (sums >> 16);
}

/** A card and the lower ones of its suit, in its word. */
export const downFrom = (spot: Spot): number => (0x1fff >> (spot & 15)) << spot;

/** In each suit of a word, every card from the King down to the lowest of the given cards. */
export const downToLowest = (word: number): number =>
  ((1 << (32 - Math.clz32(word & 0xffff))) - 1) | (((1 << (32 - Math.clz32(word >> 16))) - 1) << 16);

/** Those of `cards` that follow one of `tops` without a gap. The carry of the addition runs down each sequence. */
export const buildOn = (tops: number, cards: number): number => ((cards + ((tops << 1) & cards)) ^ cards) & cards;

/** The length of the run made of `head` and the cards of `built` that follow it. */
export const runLength = (head: Spot, built: number): number => 1 + lowestBit(~(built >> (head + 1)));

/** The bits of a run, in its head's word. */
export const runBits = (head: Spot, length: number): number => ((1 << length) - 1) << head;

/** One word of the set of the given cards: the CD word for `first` = 0, and the other for `first` = `HS`. */
export function wordOf(cards: readonly (Card | null)[], first: Spot): number {
  let word = 0;
  for (const card of cards) if (card !== null && (spotOf(card) & HS) === first) word |= 1 << spotOf(card);
  return word;
}
