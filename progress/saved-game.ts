import * as v from 'valibot';
import { isDealNumber } from '@/core/deal';
import { type Game, parseGame } from '@/core/game';
import { idSchema } from './random-id';
import { countSchema, type Items, readStored, type Stored } from './stored';

/** The regular game and the daily deal are saved apart, so that switching abandons neither. */
export const SLOTS = ['regular', 'daily'] as const;
export type Slot = (typeof SLOTS)[number];

export const gameKey = (slot: Slot): string => `game:${slot}`;
export const clockKey = (slot: Slot): string => `clock:${slot}`;
/** Holds another device’s game while the player has yet to choose between the two. */
export const offerKey = (slot: Slot): string => `offer:${slot}`;

export const dealSchema = v.custom<number>(isDealNumber);

export const savedGameSchema = v.object({
  /** Given at the first move and kept across devices. Null marks an untouched deal. */
  id: v.nullable(idSchema),
  deal: dealSchema,
  /** Every step, as `makeSteps` writes them. */
  line: v.string(),
  cursor: countSchema,
  /** Time played as of the last move; `elapsedOf` adds what ran after it. */
  ms: countSchema,
  /** A hint or a rewind was used. */
  helped: v.boolean(),
  /** The win is on record. It stays so through undo, so that one game is one win. */
  won: v.boolean(),
  /** The deal just won, if no other has been started since. Playing it again is practice. */
  lastWon: v.nullable(dealSchema),
  /** `late` is fixed when the deal is opened, so a game that runs past midnight counts for its own date. */
  daily: v.nullable(v.object({ date: v.pipe(v.string(), v.isoDate()), late: v.boolean() })),
});
export type SavedGame = v.InferOutput<typeof savedGameSchema>;

/** Replays a saved game. Null if any step is illegal. */
export const gameOf = ({ deal, line, cursor }: SavedGame): Game | null => parseGame(deal, line, cursor);

export const isPractice = (saved: SavedGame): boolean => saved.deal === saved.lastWon;

/** Started and not yet won: a game that the player would mind losing. */
export const isInProgress = (saved: SavedGame): boolean => saved.id !== null && !saved.won && !isPractice(saved);

export interface GameRecord {
  /** New at each write. A writer must have seen the one that it replaces. */
  rev: string;
  saved: SavedGame;
  /** `saved`, replayed. */
  game: Game;
}

export const makeGameRecord = (rev: string, saved: SavedGame): Items => ({ v: 1, rev, saved });

export function readGameRecord(raw: unknown): Stored<GameRecord> {
  const stored = readStored(raw, 1, v.object({ rev: v.string(), saved: savedGameSchema }));
  if (stored.state !== 'ok') return stored;
  const { rev, saved } = stored.value;
  const game = gameOf(saved);
  return game ? { state: 'ok', value: { rev, saved, game } } : { state: 'corrupt' };
}

/** The time has a key of its own because a closing tab can write but not read, and must not overwrite a move. */
export const makeClock = (id: string, ms: number): Items => ({ v: 1, id, ms });

export const readClock = (raw: unknown): Stored<{ id: string; ms: number }> =>
  readStored(raw, 1, v.object({ id: v.string(), ms: countSchema }));

export function elapsedOf(saved: SavedGame, rawClock: unknown): number {
  const clock = readClock(rawClock);
  return clock.state === 'ok' && clock.value.id === saved.id ? Math.max(saved.ms, clock.value.ms) : saved.ms;
}
