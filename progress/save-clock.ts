import { browser } from 'wxt/browser';
import { clockKey, makeClock, type Slot } from './saved-game';

/** The one write that takes no lock: a closing tab lives long enough for a bare write, and for nothing more. */
export const saveClock = async (slot: Slot, id: string, ms: number): Promise<void> =>
  browser.storage.local.set({ [clockKey(slot)]: makeClock(id, ms) });
