import { sortedEntries } from '../lists';
import { makeDailies, makeHead, makeResults } from '../results/format';
import type { Ledger } from '../results/ledger';
import { EMPTY_LOG, lengthOf } from '../results/log';
import { gameKey, SLOTS } from '../saved-game';
import { sameJson, seal } from '../sealed';
import { SETTINGS_KEY } from '../settings';
import type { Items } from '../stored';
import { dailiesKey, type Mailbox, type Segment, SEGMENT_LENGTH, segmentKey, summaryKey } from './mailbox';
import type { Progress } from './merge';
import { makeSharedGame } from './shared-game';
import { shorten } from './shorten';
import { hasSeen } from './version';

/** A key and the data to seal under it. */
type Letter = [string, unknown];

export interface Outgoing {
  readonly set: Items;
  readonly remove: string[];
  /** Something was left out, because one oversized item would make the browser refuse the whole write. */
  readonly oversized: boolean;
}

/** Under the browsers' 8,192 bytes by enough for the ways in which their JSON differs from ours. */
const MAX_ITEM_BYTES = 8000;
const MAX_SUMMARY_CHARACTERS = 7000;

const bytesOf = ([key, value]: [string, unknown]): number =>
  new TextEncoder().encode(key + JSON.stringify(value)).length;

/** One item for as long as it fits, so that a fold or a reset arrives whole. */
function summaryLetters({ logs }: Ledger): Letter[] {
  const emptyHead = makeHead(EMPTY_LOG);
  const parts: [string, string][][] = [];
  for (const [installation, log] of sortedEntries(logs)) {
    const entry: [string, string] = [installation, makeHead(log)];
    if (entry[1] === emptyHead) continue;
    const part = parts.at(-1);
    if (part && JSON.stringify([...part, entry]).length <= MAX_SUMMARY_CHARACTERS) part.push(entry);
    else parts.push([entry]);
  }
  return parts.map((part, index) => [summaryKey(index), part]);
}

function segmentsOf({ logs }: Ledger): Segment[] {
  const segments: Segment[] = [];
  for (const [installation, log] of logs) {
    for (let from = log.folded.length; from < lengthOf(log);) {
      const to = from - (from % SEGMENT_LENGTH) + SEGMENT_LENGTH;
      segments.push({
        installation,
        from,
        results: log.results.slice(from - log.folded.length, to - log.folded.length),
      });
      from = to;
    }
  }
  return segments;
}

/** A segment is not rewritten only to drop folded results: a device that has yet to see the fold would put them back. */
function isLacking(ours: Segment, held: Segment | undefined): boolean {
  if (!held) return true;
  // It starts after a gap, so we could not take it in. The summary that closes the gap is on its way.
  if (held.from > ours.from + ours.results.length) return false;
  return (
    held.from > ours.from ||
    !sameJson(makeResults(held.results.slice(ours.from - held.from)), makeResults(ours.results))
  );
}

const segmentLetters = (ledger: Ledger, mailbox: Mailbox): Letter[] =>
  segmentsOf(ledger).flatMap((segment): Letter[] => {
    const key = segmentKey(segment.installation, segment.from);
    return isLacking(segment, mailbox.segments.get(key))
      ? [[key, { ...segment, results: makeResults(segment.results) }]]
      : [];
  });

/** A game that ours has not been weighed against stays in the mailbox until the player has chosen. */
const gameLetters = ({ games }: Progress, mailbox: Mailbox): Letter[] =>
  SLOTS.flatMap((slot): Letter[] => {
    const [mine, held] = [games[slot], mailbox.games[slot]];
    if (!mine || (held && !hasSeen(mine.version, held.version))) return [];
    return [[gameKey(slot), makeSharedGame({ ...mine, game: shorten(mine.game) })]];
  });

/** Segments that the summary has taken the place of. They stay if our summary cannot be written. */
function foldedKeys({ logs }: Ledger, mailbox: Mailbox): string[] {
  if (mailbox.newerKeys.includes(summaryKey(0))) return [];
  return [...mailbox.segments]
    .filter(
      ([, { installation, from, results }]) => from + results.length <= (logs.get(installation)?.folded.length ?? 0),
    )
    .map(([key]) => key);
}

/** What the mailbox lacks, once it has been merged into `progress`. Nothing, if the two agree. */
export function outgoingOf(progress: Progress, mailbox: Mailbox): Outgoing {
  const { ledger, settings } = progress;
  const letters: Letter[] = [
    ...summaryLetters(ledger),
    ...segmentLetters(ledger, mailbox),
    ...Object.entries(makeDailies(ledger.dailies)).map(([year, text]): Letter => [dailiesKey(year), { [year]: text }]),
    ...gameLetters(progress, mailbox),
    ...(Object.keys(settings).length > 0 ? [[SETTINGS_KEY, settings] satisfies Letter] : []),
  ];
  const lacking = letters
    .map(([key, data]): [string, Items] => [key, seal(data)])
    .filter(([key, item]) => !mailbox.newerKeys.includes(key) && !sameJson(item, mailbox.items[key]));
  const set = Object.fromEntries(lacking.filter((item) => bytesOf(item) <= MAX_ITEM_BYTES));
  return {
    set,
    remove: foldedKeys(ledger, mailbox).filter((key) => !(key in set)),
    oversized: Object.keys(set).length < lacking.length,
  };
}
