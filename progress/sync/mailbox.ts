import * as v from 'valibot';
import { dailiesSchema, headSchema, resultsSchema } from '../results/format';
import { EMPTY_LEDGER, type Ledger, mergeLedgers } from '../results/ledger';
import { EMPTY_LOG, withResults } from '../results/log';
import { gameKey, SLOTS } from '../saved-game';
import { idSchema } from '../random-id';
import { readSealed } from '../sealed';
import { type SettingChanges, settingChangesSchema, SETTINGS_KEY } from '../settings';
import { countSchema, type Items } from '../stored';
import { type Games, type Incoming, NO_GAMES } from './merge';
import { belongsIn, sharedGameSchema } from './shared-game';

export const SEGMENT_LENGTH = 100;

export const summaryKey = (part: number): string => `summary:${part}`;
export const dailiesKey = (year: string): string => `dailies:${year}`;
export const segmentKey = (installation: string, index: number): string =>
  `log:${installation}:${Math.floor(index / SEGMENT_LENGTH)}`;

const summarySchema = v.pipe(
  v.array(v.tuple([idSchema, headSchema])),
  v.transform((heads): Ledger => ({ ...EMPTY_LEDGER, logs: new Map(heads) })),
);

const segmentSchema = v.object({ installation: idSchema, from: countSchema, results: resultsSchema });
export type Segment = v.InferOutput<typeof segmentSchema>;

/** What could be read in `storage.sync`. Each item stands alone, since any of them may be missing or out of date. */
export interface Mailbox extends Incoming {
  readonly items: Items;
  readonly segments: ReadonlyMap<string, Segment>;
  /** Keys of ours that hold a later release's data. */
  readonly newerKeys: readonly string[];
}

function addSegments(ledger: Ledger, segments: Iterable<Segment>): Ledger {
  const logs = new Map(ledger.logs);
  for (const { installation, from, results } of [...segments].sort((a, b) => a.from - b.from)) {
    const log = withResults(logs.get(installation) ?? EMPTY_LOG, from, results);
    if (log !== EMPTY_LOG) logs.set(installation, log);
  }
  return { ...ledger, logs };
}

export function readMailbox(items: Items): Mailbox {
  const newerKeys: string[] = [];
  function read<T>(key: string, schema: v.GenericSchema<unknown, T>): T | null {
    const stored = readSealed(items[key], schema);
    if (stored.state === 'newer') newerKeys.push(key);
    return stored.state === 'ok' ? stored.value : null;
  }
  const keysLike = (pattern: RegExp): string[] => Object.keys(items).filter((key) => pattern.test(key));

  const parts = [
    ...keysLike(/^summary:\d+$/).map((key) => read(key, summarySchema) ?? EMPTY_LEDGER),
    ...keysLike(/^dailies:\d{4}$/).map((key) => ({ ...EMPTY_LEDGER, dailies: read(key, dailiesSchema) ?? new Map() })),
  ];
  const segments = new Map<string, Segment>();
  for (const key of keysLike(/^log:[\w-]{8}:\d+$/)) {
    const segment = read(key, segmentSchema);
    if (segment && segmentKey(segment.installation, segment.from) === key) segments.set(key, segment);
  }
  const games: Games = { ...NO_GAMES };
  for (const slot of SLOTS) {
    const shared = read(gameKey(slot), sharedGameSchema);
    if (shared && belongsIn(slot, shared)) games[slot] = shared;
  }
  const settings: SettingChanges = read(SETTINGS_KEY, settingChangesSchema) ?? {};

  const addResults = (ledger: Ledger): Ledger => addSegments(parts.reduce(mergeLedgers, ledger), segments.values());
  return { source: 'mailbox', addResults, games, settings, items, segments, newerKeys };
}
