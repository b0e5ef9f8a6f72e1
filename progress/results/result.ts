import { greaterBy } from '../lists';

/** A `duplicate` is a result that another one for the same game has beaten. It only holds its place in the log. */
export const RESULT_KINDS = ['lost', 'helped', 'won', 'duplicate'] as const;

export interface Result {
  /** The game's id. */
  readonly id: string;
  readonly kind: (typeof RESULT_KINDS)[number];
  /** Seconds since 1970, as first recorded. It never changes, so all devices agree on which duplicate came first. */
  readonly stamp: number;
  /** Its place in time: the stamp, or earlier if a device has found the stamp to lie in the future. */
  readonly at: number;
  readonly moves: number;
  readonly ms: number;
  readonly par: number | null;
}

export const NO_SCORE = { moves: 0, ms: 0, par: null } as const;

export const isWin = ({ kind }: Result): boolean => kind === 'won' || kind === 'helped';

export const asDuplicate = (result: Result): Result => ({ ...result, ...NO_SCORE, kind: 'duplicate' });

export const sameResult = (a: Result, b: Result): boolean => a.id === b.id && a.stamp === b.stamp;

/** Two copies of one place in a log. They hold different results only if a browser profile was copied or rolled back. */
export function mergeResults(a: Result, b: Result): Result {
  if (a.id !== b.id) return a.id > b.id ? a : b;
  const kept = greaterBy(a, b, (r) => [r.stamp, RESULT_KINDS.indexOf(r.kind), r.moves, r.ms, r.par ?? -1]);
  return sameResult(a, b) ? { ...kept, at: Math.min(a.at, b.at) } : kept;
}
