import { isPractice, type SavedGame } from './saved-game';

/** Skipping untouched deals, or practising, does not turn the deal just won into a new game. */
function lastWonAfter(previous: SavedGame | null): number | null {
  if (!previous) return null;
  if (previous.won) return previous.deal;
  return previous.id === null || isPractice(previous) ? previous.lastWon : null;
}

/** An untouched deal to take the place of `previous`. */
export const freshGame = (deal: number, previous: SavedGame | null, daily: SavedGame['daily'] = null): SavedGame => ({
  id: null,
  deal,
  line: '',
  cursor: 0,
  ms: 0,
  helped: false,
  won: false,
  lastWon: lastWonAfter(previous),
  daily,
});
