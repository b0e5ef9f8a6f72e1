import { browser } from 'wxt/browser';
import { updateLocal } from '../local';
import type { Slot } from '../saved-game';
import type { Items } from '../stored';
import { applyChoice, type Choice } from './choose-game';
import { openSlot, slotKeys, versionKey } from './slot';

/** `updateLocal`, where a null takes a key away. It is written first, so that all the changes still land together. */
export async function updateAndPrune(keys: string[], change: (stored: Items) => Items | null): Promise<void> {
  await updateLocal(keys, async (stored) => {
    const changes = change(stored) ?? {};
    const emptied = keys.filter((key) => changes[key] === null);
    if (Object.keys(changes).length > 0) await browser.storage.local.set(changes);
    if (emptied.length > 0) await browser.storage.local.remove(emptied);
    return null;
  });
}

export const settleOffer = (slot: Slot, choice: Choice): Promise<void> =>
  updateAndPrune(slotKeys(slot), (stored) => {
    const open = openSlot(stored, slot);
    if (!open?.offered) return null;
    return open.save({ mine: open.mine ? applyChoice(open.mine, open.offered, choice) : open.offered, offered: null });
  });

/** The deal that replaces a corrupt save is not the player's choice, and must not replace the game on other devices. */
export const forgetVersion = (slot: Slot): Promise<void> =>
  updateAndPrune([versionKey(slot)], () => ({ [versionKey(slot)]: null }));
