import * as v from 'valibot';
import { outcomeSchema } from './outcome';
import { readPageItem, writePageItem } from './page-storage';
import type { GameWrite } from './save-game';
import { gameOf, savedGameSchema, type Slot } from './saved-game';
import { readStored } from './stored';

// A save must read before it writes, and a closing tab or an update cuts that short. So each write is first noted
// here, at once, and the next tab that the player turns to completes it.

const journalKey = (slot: Slot): string => `unsaved:${slot}`;

export function noteWrite(slot: Slot, write: GameWrite): void {
  writePageItem(journalKey(slot), { v: 1, ...write });
}

const writeSchema = v.object({
  rev: v.string(),
  bases: v.array(v.string()),
  saved: v.pipe(
    savedGameSchema,
    v.check((saved) => gameOf(saved) !== null),
  ),
  outcomes: v.array(outcomeSchema),
});

export function readWrite(raw: unknown): GameWrite | null {
  const stored = readStored(raw, 1, writeSchema);
  return stored.state === 'ok' ? stored.value : null;
}

export const unfinishedWrite = (slot: Slot): GameWrite | null => readWrite(readPageItem(journalKey(slot)));

/** Leaves a later write's note in place. */
export function forgetWrite(slot: Slot, write: GameWrite): void {
  if (unfinishedWrite(slot)?.rev === write.rev) writePageItem(journalKey(slot), null);
}
