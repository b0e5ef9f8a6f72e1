import { readLocal, updateLocal } from './local';
import type { Outcome } from './outcome';
import { includes } from './revision';
import { gameKey, type GameRecord, makeGameRecord, readGameRecord, type SavedGame, type Slot } from './saved-game';
import { type Items, setAside } from './stored';

/** Complete in itself, so that it need not wait for the write before it, and any tab can finish it. */
export interface GameWrite {
  rev: string;
  /** The revisions by others that the game builds on. */
  bases: string[];
  saved: SavedGame;
  outcomes: Outcome[];
}

export type SaveResult = { state: 'saved' | 'newer' } | { state: 'stale'; record: GameRecord };

/** Whether a write takes in a revision, and so may replace it. */
export const buildsOn = ({ rev, bases }: Pick<GameWrite, 'rev' | 'bases'>, stored: string): boolean =>
  [rev, ...bases].some((known) => includes(known, stored));

/** A win happened, whatever became of the game. A loss did not, unless the game was really left. */
export const withoutLosses = (outcomes: Outcome[]): Outcome[] => outcomes.filter(({ kind }) => kind !== 'loss');

/** Loaded on demand, so that opening a tab costs the same however many results there are. */
async function resultItems(outcomes: Outcome[]): Promise<Items> {
  if (outcomes.length === 0) return {};
  const { RESULT_KEYS, recordOutcomes } = await import('./results');
  return recordOutcomes(await readLocal(RESULT_KEYS), outcomes, Date.now());
}

/**
 * Saves a game and its outcomes in one write, unless that would overwrite something that the tab has not seen.
 * Repeating a write changes nothing.
 */
export async function saveGame(slot: Slot, write: GameWrite): Promise<SaveResult> {
  const key = gameKey(slot);
  let result: SaveResult = { state: 'saved' };
  await updateLocal([key], async (items) => {
    const stored = readGameRecord(items[key]);
    if (stored.state === 'ok' && includes(stored.value.rev, write.rev)) return null;
    if (stored.state === 'newer') result = { state: 'newer' };
    if (stored.state === 'ok' && !buildsOn(write, stored.value.rev)) result = { state: 'stale', record: stored.value };
    if (result.state !== 'saved') return resultItems(withoutLosses(write.outcomes));
    return {
      ...(stored.state === 'corrupt' && setAside(key, items[key], Date.now())),
      ...(await resultItems(write.outcomes)),
      [key]: makeGameRecord(write.rev, write.saved),
    };
  });
  return result;
}
