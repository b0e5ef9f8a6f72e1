import * as v from 'valibot';
import { parseGame } from '@/core/game';
import { handedOverKey } from './hand-over';
import { readLocal, watchLocal } from './local';
import { outcomeSchema } from './outcome';
import { saveGame } from './save-game';
import { savedGameSchema, type Slot, SLOTS } from './saved-game';
import { sameJson } from './sealed';
import { readStored } from './stored';
import { updateAndPrune } from './sync/local-games';

const writeSchema = v.object({
  rev: v.string(),
  bases: v.array(v.string()),
  saved: v.pipe(
    savedGameSchema,
    v.check(({ deal, line, cursor }) => parseGame(deal, line, cursor) !== null),
  ),
  outcomes: v.array(outcomeSchema),
});

async function finishSave(slot: Slot): Promise<void> {
  const key = handedOverKey(slot);
  const { [key]: raw } = await readLocal([key]);
  const write = readStored(raw, 1, writeSchema);
  if (write.state !== 'ok') return;
  await saveGame(slot, write.value);
  await updateAndPrune([key], (stored) => (sameJson(stored[key], raw) ? { [key]: null } : null));
}

/** Makes the saves that closing tabs hand over. One that fails stays, and is tried when the background next starts. */
export function startFinishingSaves(): void {
  const finishAll = (): void => void Promise.allSettled(SLOTS.map(finishSave));
  watchLocal(SLOTS.map(handedOverKey), finishAll);
  finishAll();
}
