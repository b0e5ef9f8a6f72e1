import type { Ledger } from '../results/ledger';
import { applyChoice, chooseGame } from './choose-game';
import type { SharedGame } from './shared-game';
import type { SlotState } from './slot';
import { hasSeen } from './version';

/** Settles the open offer if the player no longer has to: one of the games may have been finished or replaced. */
function reconsider({ mine, offered }: SlotState, ledger: Ledger): SlotState {
  if (!mine || !offered) return { mine: mine ?? offered, offered: null };
  const choice = chooseGame(mine, offered, ledger);
  return choice ? { mine: applyChoice(mine, offered, choice), offered: null } : { mine, offered };
}

/**
 * Weighs an incoming game against ours. One question is asked at a time. A game in the mailbox can wait its turn,
 * because it stays there; an imported one cannot, and goes first.
 */
export function mergeSlot(state: SlotState, incoming: SharedGame | null, ledger: Ledger, canWait: boolean): SlotState {
  const isOutdated = incoming && state.offered && hasSeen(incoming.version, state.offered.version);
  const { mine, offered } = reconsider({ mine: state.mine, offered: isOutdated ? null : state.offered }, ledger);
  const weighed = reconsider({ mine, offered: incoming }, ledger);
  if (!weighed.offered) return reconsider({ mine: weighed.mine, offered }, ledger);
  return offered && canWait ? { mine, offered } : weighed;
}
