import { mapValues } from '../lists';
import { type Entry, type Ledger, timelineOf } from './ledger';
import { type Log, sumsUpTo } from './log';
import { mergeRecords, NO_RECORDS, type Records, recordsAfter } from './records';
import type { Sums } from './sums';

/** How many of the newest results stay whole, so that one from a device that was away can still take its place. */
export const KEPT_RESULTS = 2000;

/** Folding rewrites the summary on every device, so it waits until this many more have gathered. */
export const FOLD_BATCH = 200;

export const foldedRecordsOf = (ledger: Ledger): Records =>
  [...ledger.logs.values()].map((log) => log.records).reduce(mergeRecords, NO_RECORDS);

function foldLog(log: Log, length: number, records: Records): Log {
  // A duplicate may have come to light since a reset took the sums at its ends.
  const retake = (end: Sums): Sums =>
    end.length > log.folded.length && end.length <= length ? sumsUpTo(log, end.length) : end;
  return {
    folded: sumsUpTo(log, length),
    records,
    mark: { ...log.mark, hidden: log.mark.hidden.map(({ from, to }) => ({ from: retake(from), to: retake(to) })) },
    results: log.results.slice(length - log.folded.length),
  };
}

/** Replaces the chosen results by their sums and records. The choice must take each log from its start. */
export function foldWhere(ledger: Ledger, isChosen: (entry: Entry, position: number) => boolean): Ledger {
  const heads = mapValues(ledger.logs, ({ folded, records }) => ({ length: folded.length, records }));
  let latest = foldedRecordsOf(ledger);
  timelineOf(ledger).forEach((entry, position) => {
    if (entry.counts) latest = recordsAfter(latest, entry.result);
    const head = heads.get(entry.installation);
    if (!head || !isChosen(entry, position)) return;
    head.length = entry.index + 1;
    if (entry.counts) head.records = mergeRecords(head.records, latest);
  });
  const logs = mapValues(ledger.logs, (log, installation) => {
    const head = heads.get(installation);
    return head ? foldLog(log, head.length, head.records) : log;
  });
  return { ...ledger, logs };
}

/** Goes by count and not by age, so that no wrong clock can fold a result early. */
export function foldOldest(ledger: Ledger): Ledger {
  const excess = [...ledger.logs.values()].reduce((count, log) => count + log.results.length, 0) - KEPT_RESULTS;
  return excess > FOLD_BATCH ? foldWhere(ledger, (_, position) => position < excess) : ledger;
}
