import { handedOverKey } from './hand-over';
import { readWrite } from './journal';
import { readLocal, watchLocal } from './local';
import { saveGame } from './save-game';
import { type Slot, SLOTS } from './saved-game';
import { sameJson } from './sealed';
import { updateAndPrune } from './sync/local-games';

async function finishSave(slot: Slot): Promise<void> {
  const key = handedOverKey(slot);
  const { [key]: raw } = await readLocal([key]);
  const write = readWrite(raw);
  if (!write) return;
  await saveGame(slot, write);
  await updateAndPrune([key], (stored) => (sameJson(stored[key], raw) ? { [key]: null } : null));
}

/** Makes the saves that closing tabs hand over. One that fails stays, and is tried when the background next starts. */
export function startFinishingSaves(): void {
  const finishAll = (): void => void Promise.allSettled(SLOTS.map(finishSave));
  watchLocal(SLOTS.map(handedOverKey), finishAll);
  finishAll();
}
