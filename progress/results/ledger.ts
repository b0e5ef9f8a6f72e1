import { compareText, mapValues, mergeMaps } from '../lists';
import { type Dailies, mergeDailies } from './dailies';
import { isHidden, type Log, mergeLogs } from './log';
import { asDuplicate, isWin, type Result } from './result';

/** Everything that the statistics are derived from. */
export interface Ledger {
  /** By installation id. */
  readonly logs: ReadonlyMap<string, Log>;
  readonly dailies: Dailies;
}

export const EMPTY_LEDGER: Ledger = { logs: new Map(), dailies: new Map() };

/** Commutative, associative and idempotent, so neither the order of arrival nor a repeat matters. */
export const mergeLedgers = (a: Ledger, b: Ledger): Ledger => ({
  logs: mergeMaps(a.logs, b.logs, mergeLogs),
  dailies: mergeDailies(a.dailies, b.dailies),
});

export interface Entry {
  readonly installation: string;
  /** In that installation's log. */
  readonly index: number;
  readonly result: Result;
  /** Never before that of an earlier entry of the same log. */
  readonly at: number;
  /** Neither a duplicate nor hidden by a reset. */
  readonly counts: boolean;
}

/** The unfolded results of all installations in time order. */
export function timelineOf(ledger: Ledger): Entry[] {
  const entries = [...ledger.logs].flatMap(([installation, log]) => {
    let at = 0;
    return log.results.map((result, offset) => {
      const index = log.folded.length + offset;
      at = Math.max(at, result.at);
      return { installation, index, result, at, counts: result.kind !== 'duplicate' && !isHidden(log, index) };
    });
  });
  return entries.sort((a, b) => a.at - b.at || compareText(a.installation, b.installation) || a.index - b.index);
}

export const mapResults = (ledger: Ledger, change: (result: Result) => Result): Ledger => ({
  ...ledger,
  logs: mapValues(ledger.logs, (log) => ({ ...log, results: log.results.map(change) })),
});

/** The result that stands for each game: a win beats a loss, and otherwise the first counts. */
export function resultsByGame(ledger: Ledger): Map<string, Result> {
  const standing = new Map<string, Result>();
  for (const installation of [...ledger.logs.keys()].sort()) {
    for (const result of ledger.logs.get(installation)?.results ?? []) {
      if (result.kind === 'duplicate') continue;
      const rival = standing.get(result.id);
      const beats = !rival || (isWin(result) === isWin(rival) ? result.stamp < rival.stamp : isWin(result));
      if (beats) standing.set(result.id, result);
    }
  }
  return standing;
}

/** Duplicates are marked for good, because the result that beat one may be folded before it is. */
export function markDuplicates(ledger: Ledger): Ledger {
  const standing = resultsByGame(ledger);
  return mapResults(ledger, (result) => (standing.get(result.id) === result ? result : asDuplicate(result)));
}
