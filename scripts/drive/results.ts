import type { Outcome } from '@/progress/outcome';
import { randomId } from '@/progress/random-id';
import { recordOutcomes } from '@/progress/results';
import type { Items } from '@/progress/stored';

/** Wins of varied length, with every fifth game lost. */
export const sampleOutcomes = (count: number): Outcome[] =>
  Array.from({ length: count }, (_, game): Outcome => {
    const par = 18 + (game % 11);
    const score = { moves: par + ((game * 7) % 13), ms: 150_000 + ((game * 37_000) % 200_000), par, helped: false };
    return game % 5 === 1 ? { kind: 'loss', id: randomId() } : { kind: 'win', id: randomId(), ...score };
  });

/** The storage items of a new installation that has recorded these outcomes. */
export const resultItems = (outcomes: Outcome[], now = Date.now()): Items => recordOutcomes({}, outcomes, now);
