import { unfinishedWrite } from './journal';
import { writeUnlocked } from './local';
import { type Slot, SLOTS } from './saved-game';

export const handedOverKey = (slot: Slot): string => `handed-over:${slot}`;

/**
 * For a tab that is closing, which lives long enough only for a bare write. It leaves its unfinished saves to the
 * background, which cannot read the journal. Otherwise the last move would not sync until the next tab opened.
 */
export function handOverUnfinished(): void {
  for (const slot of SLOTS) {
    const write = unfinishedWrite(slot);
    // If this fails too, the journal still has the save.
    if (write) writeUnlocked({ [handedOverKey(slot)]: { v: 1, ...write } }).catch(() => {});
  }
}
