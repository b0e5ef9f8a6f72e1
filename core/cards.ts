/** A card is its index in the deck AC AD AH AS 2C … KS, which is the order that the shuffle starts from. */
export type Card = number;

export const RANK_LETTERS = 'A23456789TJQK';
export const SUIT_LETTERS = 'CDHS';
export const SUITS = [0, 1, 2, 3] as const;
export const ACE = 1;
export const KING = 13;
export const DECK: readonly Card[] = Array.from({ length: 52 }, (_, card) => card);

/** From 1 for an Ace to 13 for a King. */
export const rankOf = (card: Card): number => (card >> 2) + 1;

/** An index into `SUIT_LETTERS`. */
export const suitOf = (card: Card): number => card & 3;

export const cardOf = (rank: number, suit: number): Card => (rank - 1) * 4 + suit;

/** The only card that this one can be built on: the next higher of its suit. A King has none. */
export const parentOf = (card: Card): Card | null => (rankOf(card) === KING ? null : card + 4);

export const makeCard = (card: Card): string => RANK_LETTERS[rankOf(card) - 1] + SUIT_LETTERS[suitOf(card)];

/** Reads `TH`, `th` or `10h`. */
export function parseCard(text: string): Card | null {
  const letters = text.toUpperCase().replace(/^10/, 'T');
  if (letters.length !== 2) return null;
  const rank = RANK_LETTERS.indexOf(letters[0]) + 1;
  const suit = SUIT_LETTERS.indexOf(letters[1]);
  return rank > 0 && suit >= 0 ? cardOf(rank, suit) : null;
}
