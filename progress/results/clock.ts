import { type Ledger, mapResults, timelineOf } from './ledger';
import type { Result } from './result';

/** Clocks and time zone settings that are a little off stay within this. */
const TOLERANCE_SECONDS = 86_400;

/** No result is older than this program, so a clock that shows an earlier time is the one that is wrong. */
const EARLIEST_TRUE_SECONDS = Date.UTC(2025, 0) / 1000;

/**
 * Moves results that lie in the future back to just before now, in the same order. Left there, they would push every
 * later stamp after them, and for years devices that are apart would have no times to order their results by.
 */
function pullBackFuture(ledger: Ledger, seconds: number): Ledger {
  const timeline = timelineOf(ledger);
  const first = timeline.findIndex(({ at }) => at > seconds + TOLERANCE_SECONDS);
  if (first < 0 || seconds < EARLIEST_TRUE_SECONDS) return ledger;
  const future = timeline.slice(first);
  const start = Math.max((timeline[first - 1]?.at ?? 0) + 1, seconds - future.length);
  const times = new Map<Result, number>(future.map(({ result }, i) => [result, start + i]));
  return mapResults(ledger, (result) => ({ ...result, at: Math.min(result.at, times.get(result) ?? Infinity) }));
}

/** The stamp for a new result: the time, but always after every result that this device has seen. */
export function takeStamp(before: Ledger, now: number): { ledger: Ledger; stamp: number } {
  const seconds = Math.floor(now / 1000);
  const ledger = pullBackFuture(before, seconds);
  return { ledger, stamp: Math.max(seconds, (timelineOf(ledger).at(-1)?.at ?? 0) + 1) };
}
