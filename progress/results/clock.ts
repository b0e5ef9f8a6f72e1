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
  const future = timeline.slice(first);
  const start = Math.max((timeline[first - 1]?.at ?? 0) + 1, seconds - future.length);
  const times = new Map<Result, number>(future.map(({ result }, i) => [result, start + i]));
  return mapResults(ledger, (result) => ({ ...result, at: Math.min(result.at, times.get(result) ?? Infinity) }));
}

function latestTime({ logs }: Ledger): number {
  let latest = 0;
  for (const { results } of logs.values()) for (const { at } of results) latest = Math.max(latest, at);
  return latest;
}

/** The stamp for a new result: the time, but always after every result that this device has seen. */
export function takeStamp(ledger: Ledger, now: number): { ledger: Ledger; stamp: number } {
  const seconds = Math.floor(now / 1000);
  const latest = latestTime(ledger);
  if (latest <= seconds + TOLERANCE_SECONDS || seconds < EARLIEST_TRUE_SECONDS) {
    return { ledger, stamp: Math.max(seconds, latest + 1) };
  }
  const corrected = pullBackFuture(ledger, seconds);
  return { ledger: corrected, stamp: Math.max(seconds, latestTime(corrected) + 1) };
}
