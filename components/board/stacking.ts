import { type Card, rankOf, suitOf } from '@/core/cards';
import { cardsIn, FOUNDATIONS, PILES, type Position, stackFrom } from '@/core/position';

/** In glides: the pause between cards bound for the foundations, and the longest that the last may wait. */
const STAGGER = 0.4;
const LONGEST_WAIT = 7;

export interface Stacking {
  /** Each card's z-index. It only grows, so a card in flight passes over all that came to rest before it. */
  layers: number[];
  /** How many glides each card waits before it sets off. */
  waits: number[];
}

/** The cards of `after` that lie elsewhere, or on other cards, than they did. Each pile's come bottom first. */
function changedCards(before: Position | null, after: Position): Card[] {
  return PILES.flatMap((pile) => {
    const was = before ? cardsIn(before, pile) : [];
    const cards = cardsIn(after, pile);
    const first = cards.findIndex((card, depth) => card !== was[depth]);
    return first < 0 ? [] : cards.slice(first);
  });
}

/** Lowest first, but no card leaves from under another that has yet to go. */
function inFlightOrder(before: Position, cards: Card[]): Card[] {
  const waiting = [...cards].sort((a, b) => a - b);
  const isFree = (card: Card): boolean =>
    !waiting.includes(card - FOUNDATIONS.length) &&
    !stackFrom(before, card).some((other) => other !== card && waiting.includes(other));
  return cards.map(() => waiting.splice(Math.max(0, waiting.findIndex(isFree)), 1)[0]);
}

export function raised({ layers, waits }: Stacking, cards: readonly Card[]): Stacking {
  const next = { layers: [...layers], waits: [...waits] };
  const top = Math.max(0, ...layers);
  cards.forEach((card, order) => {
    next.layers[card] = top + 1 + order;
    next.waits[card] = 0;
  });
  return next;
}

/** Works out the motion by comparing positions, so that undo, autoplay and other tabs' moves need no code of their own. */
export function restacked(stacking: Stacking, before: Position | null, after: Position): Stacking {
  const changed = changedCards(before, after);
  if (!before) return raised(stacking, changed);

  const isUp = (card: Card): boolean => rankOf(card) <= after.foundations[suitOf(card)];
  const flying = inFlightOrder(before, changed.filter(isUp));
  const others = changed.filter((card) => !isUp(card));
  const next = raised(stacking, [...others, ...flying]);
  const pause = Math.min(STAGGER, LONGEST_WAIT / flying.length);
  flying.forEach((card, order) => (next.waits[card] = (order + (others.length > 0 ? 1 : 0)) * pause));
  return next;
}
