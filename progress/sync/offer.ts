import type { SavedGame, Slot } from '../saved-game';
import type { Choice } from './choose-game';
import { readOfferedGame } from './offer-record';
import { savedOf } from './shared-game';

/** The other device's game, when both have moved. Null once the question is settled, or for anything unreadable. */
export function readOffer(raw: unknown): SavedGame | null {
  const offered = readOfferedGame(raw);
  return offered && savedOf(offered);
}

/** The game not chosen is dropped on every device, and is no loss. */
export async function resolveOffer(slot: Slot, choice: Choice): Promise<void> {
  const { settleOffer } = await import('./local-games');
  await settleOffer(slot, choice);
}
