import { withMerged } from '../results/book';
import type { Ledger } from '../results/ledger';
import { openBook, RESULT_KEYS } from '../results/storage';
import { type Slot, SLOTS } from '../saved-game';
import { sameJson } from '../sealed';
import { makeSettingsRecord, readSettingsRecord, type SettingChanges, SETTINGS_KEY } from '../settings';
import { type Items, setAside } from '../stored';
import { mergeSettings } from './merge-settings';
import { mergeSlot } from './merge-slot';
import type { SharedGame } from './shared-game';
import { openSlot, slotKeys } from './slot';

export type Games = Record<Slot, SharedGame | null>;

/** All that one device has to tell another. */
export interface Progress {
  readonly ledger: Ledger;
  readonly games: Games;
  readonly settings: SettingChanges;
}

/** What the mailbox or a backup brings. */
export interface Incoming {
  readonly source: 'mailbox' | 'backup';
  /** Merges its results into ours. It takes ours, because the mailbox may hold only the later part of a log. */
  readonly addResults: (ledger: Ledger) => Ledger;
  readonly games: Games;
  readonly settings: SettingChanges;
}

export interface Merged {
  readonly progress: Progress;
  /** The local items to write. */
  readonly changes: Items;
}

export const PROGRESS_KEYS = [...RESULT_KEYS, SETTINGS_KEY, ...SLOTS.flatMap(slotKeys)];

export const NO_GAMES: Games = { regular: null, daily: null };

function mergeStoredSettings(raw: unknown, incoming: SettingChanges, now: number): [SettingChanges, Items] {
  const stored = readSettingsRecord(raw);
  if (stored.state === 'newer') return [incoming, {}];
  const before = stored.state === 'ok' ? stored.value.changes : {};
  const merged = mergeSettings(before, incoming);
  if (sameJson(before, merged)) return [merged, {}];
  const rescued = stored.state === 'corrupt' && setAside(SETTINGS_KEY, raw, now);
  return [merged, { ...rescued, [SETTINGS_KEY]: makeSettingsRecord(merged) }];
}

/** The one routine by which anything from another browser comes in. `stored` holds `PROGRESS_KEYS`. */
export function mergeIncoming(stored: Items, incoming: Incoming, now: number): Merged {
  const opened = openBook(stored);
  const book = withMerged(opened.book, incoming.addResults(opened.book.ledger));
  const [settings, changes] = mergeStoredSettings(stored[SETTINGS_KEY], incoming.settings, now);
  Object.assign(changes, opened.save(book, now));

  const games = { ...NO_GAMES };
  for (const slot of SLOTS) {
    const open = openSlot(stored, slot);
    if (!open) continue;
    const state = mergeSlot(open, incoming.games[slot], book.ledger, incoming.source === 'mailbox');
    games[slot] = state.mine;
    Object.assign(changes, open.save(state));
  }
  return { progress: { ledger: book.ledger, games, settings }, changes };
}
