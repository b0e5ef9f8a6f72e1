import { readLocal, updateLocal } from './local';
import type { Outcome } from './outcome';
import { gameKey, type GameRecord, makeGameRecord, readGameRecord, type SavedGame, type Slot } from './saved-game';
import { type Items, setAside } from './stored';

export interface GameWrite {
  /** The last revision that the tab took from storage. */
  base: string | null;
  /** Names the tab's unbroken series of writes since then, so that each can follow the last without waiting for it. */
  writer: string;
  serial: number;
  saved: SavedGame;
  outcomes: Outcome[];
}

export type SaveResult = { state: 'saved' | 'newer' } | { state: 'stale'; record: GameRecord };

export const isRevisionOf = (writer: string, rev: string): boolean => rev.startsWith(`${writer}.`);

/** Whether a write builds on the stored revision, rather than on one that has since been replaced. */
export const follows = (write: GameWrite, rev: string): boolean =>
  rev === write.base || isRevisionOf(write.writer, rev);

/** Saves a game and its outcomes in one write, unless that would overwrite something that the tab has not seen. */
export async function saveGame(slot: Slot, write: GameWrite): Promise<SaveResult> {
  const key = gameKey(slot);
  let result: SaveResult = { state: 'saved' };
  await updateLocal([key], async (items) => {
    const stored = readGameRecord(items[key]);
    if (stored.state === 'newer') result = { state: 'newer' };
    if (stored.state === 'ok' && !follows(write, stored.value.rev)) result = { state: 'stale', record: stored.value };
    if (result.state !== 'saved') return null;
    return {
      ...(stored.state === 'corrupt' && setAside(key, items[key], Date.now())),
      ...(write.outcomes.length > 0 && (await resultItems(write.outcomes))),
      [key]: makeGameRecord(`${write.writer}.${write.serial}`, write.saved),
    };
  });
  return result;
}

/** Loaded on demand, so that opening a tab costs the same however many results there are. */
async function resultItems(outcomes: Outcome[]): Promise<Items> {
  const { RESULT_KEYS, recordOutcomes } = await import('./results');
  return recordOutcomes(await readLocal(RESULT_KEYS), outcomes, Date.now());
}
