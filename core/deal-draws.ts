import seedrandom from 'seedrandom';
import { MAX_DEAL } from './deal';
import { normalizeName } from './deal-request';

// These seeds are a promise: a name or a date keeps its cards in every release.
export const nameSeed = (name: string): string => `name:${normalizeName(name)}`;
export const dailySeed = (date: string): string => `daily:${date}`;

/** The endless series of deal numbers that a seed stands for. */
export function* drawDeals(seed: string): Generator<number, never> {
  // seedrandom repeats a short seed to fill its key, so without an end mark "ab" and "abab" would collide.
  const random = seedrandom(`${seed}\0`);
  for (;;) yield 1 + Math.floor(random() * MAX_DEAL);
}

/** The first deal in a seed's series that passes a test. */
export function firstDeal(seed: string, accept: (deal: number) => boolean): number {
  const deals = drawDeals(seed);
  for (;;) {
    const deal = deals.next().value;
    if (accept(deal)) return deal;
  }
}
