import { compareLists, greaterBy } from '../lists';
import { mergeRecords, NO_RECORDS, type Records } from './records';
import { mergeResults, type Result } from './result';
import { addResult, longerOf, NO_SUMS, rankOfSums, shorterOf, subtractSums, type Sums } from './sums';

/** A stretch of a log. Each end carries the sums up to it, so the stretch can be taken out even once it is folded. */
export interface Span {
  readonly from: Sums;
  readonly to: Sums;
}

/** Which results a reset has taken out of the statistics. */
export interface Mark {
  /** How often an import has brought some back. The higher count wins a merge; after that, hiding more wins. */
  readonly restores: number;
  readonly hidden: readonly Span[];
}

/** What one installation has recorded, oldest first. */
export interface Log {
  /** The sums over its oldest results, hidden ones too. These results are no longer kept one by one. */
  readonly folded: Sums;
  /** Set by the folded results that are not hidden. */
  readonly records: Records;
  readonly mark: Mark;
  /** The results after the folded ones, with no gap. */
  readonly results: readonly Result[];
}

export const EMPTY_LOG: Log = { folded: NO_SUMS, records: NO_RECORDS, mark: { restores: 0, hidden: [] }, results: [] };

export const lengthOf = (log: Log): number => log.folded.length + log.results.length;

/** The sums over the first `length` results, for a length that reaches at least to the end of the folded ones. */
export const sumsUpTo = (log: Log, length: number): Sums =>
  log.results.slice(0, length - log.folded.length).reduce(addResult, log.folded);

export const isHidden = ({ mark }: Log, index: number): boolean =>
  mark.hidden.some(({ from, to }) => from.length <= index && index < to.length);

export const visibleFolded = ({ folded, mark }: Log): Sums =>
  mark.hidden.reduce(
    (sums, { from, to }) => subtractSums(sums, subtractSums(shorterOf(folded, to), shorterOf(folded, from))),
    folded,
  );

export const endsOf = (spans: readonly Span[]): Sums[] => spans.flatMap(({ from, to }) => [from, to]);

const rankOfMark = ({ restores, hidden }: Mark): number[] => [
  restores,
  hidden.reduce((count, { from, to }) => count + to.length - from.length, 0),
  hidden.length,
  ...endsOf(hidden).map((end) => end.length),
];

export const sameMark = (a: Mark, b: Mark): boolean => compareLists(rankOfMark(a), rankOfMark(b)) === 0;

/** Takes in a run of results that starts at index `from`. A run that would leave a gap has to wait. */
export function withResults(log: Log, from: number, run: readonly Result[]): Log {
  if (from > lengthOf(log)) return log;
  const results = [...log.results];
  run.forEach((result, offset) => {
    const i = from + offset - log.folded.length;
    if (i >= 0) results[i] = i < results.length ? mergeResults(results[i], result) : result;
  });
  return { ...log, results };
}

export function mergeLogs(a: Log, b: Log): Log {
  const mark = greaterBy(a.mark, b.mark, (m) => [...rankOfMark(m), ...endsOf(m.hidden).flatMap(rankOfSums)]);
  // Records made under another mark may rest on results that are now hidden.
  const records = [a, b].map((log) => (sameMark(log.mark, mark) ? log.records : NO_RECORDS)).reduce(mergeRecords);
  const head: Log = { folded: longerOf(a.folded, b.folded), records, mark, results: [] };
  return [a, b].reduce((merged, log) => withResults(merged, log.folded.length, log.results), head);
}
