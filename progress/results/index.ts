import { updateLocal } from '../local';
import type { Outcome } from '../outcome';
import type { Items } from '../stored';
import { withOutcomes } from './book';
import { resetLedger } from './reset';
import { type DailyFigures, dailyFiguresOf, type GameFigures, gameFiguresOf } from './statistics';
import { openBook, RESULT_KEYS } from './storage';

export { RESULT_KEYS };

export interface Statistics extends GameFigures, DailyFigures {
  /** `corrupt` lasts until the next result after the damaged data was set aside, or until a reset. */
  problem: 'newer' | 'corrupt' | null;
}

/** The local items to write, given `RESULT_KEYS` as read under the same lock. A repeated outcome changes nothing. */
export function recordOutcomes(stored: Items, outcomes: Outcome[], now: number): Items {
  const { book, save } = openBook(stored);
  const changed = withOutcomes(book, outcomes, now);
  return changed.ledger === book.ledger ? {} : save(changed, now, { dismiss: true });
}

export function statisticsOf(stored: Items, today: string): Statistics {
  const { book, problem } = openBook(stored);
  return { ...gameFiguresOf(book.ledger), ...dailyFiguresOf(book.ledger, today), problem };
}

export const resetStatistics = (): Promise<void> =>
  updateLocal(RESULT_KEYS, (stored) => {
    const { book, save } = openBook(stored);
    return save({ ...book, ledger: resetLedger(book.ledger) }, Date.now(), { dismiss: true });
  });
