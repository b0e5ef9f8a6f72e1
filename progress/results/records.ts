import { greaterBy } from '../lists';
import type { Result } from './result';

/** The figures that do not add up. */
export interface Records {
  readonly bestMs: number | null;
  readonly fewestMoves: number | null;
  readonly bestStreak: number;
  /** The win streak after the latest of the results. */
  readonly streak: number;
  /** That result's position in the history of all devices, which tells whose `streak` is the latest. */
  readonly position: number;
}

export const NO_RECORDS: Records = { bestMs: null, fewestMoves: null, bestStreak: 0, streak: 0, position: 0 };

const lowest = (a: number | null, b: number | null): number | null =>
  a === null || b === null ? (a ?? b) : Math.min(a, b);

export function mergeRecords(a: Records, b: Records): Records {
  const { streak, position } = greaterBy(a, b, (records) => [records.position, records.streak]);
  return {
    bestMs: lowest(a.bestMs, b.bestMs),
    fewestMoves: lowest(a.fewestMoves, b.fewestMoves),
    bestStreak: Math.max(a.bestStreak, b.bestStreak),
    streak,
    position,
  };
}

/** What one result sets, coming after `before`. A helped win keeps the streak but sets no time or move record. */
export function recordsAfter(before: Records, result: Result): Records {
  const streak = result.kind === 'lost' ? 0 : before.streak + 1;
  const unhelped = result.kind === 'won';
  return {
    bestMs: unhelped ? result.ms : null,
    fewestMoves: unhelped ? result.moves : null,
    bestStreak: streak,
    streak,
    position: before.position + 1,
  };
}
