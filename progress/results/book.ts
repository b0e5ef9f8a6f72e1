import type { Outcome } from '../outcome';
import { randomId } from '../random-id';
import { takeStamp } from './clock';
import { withDailies } from './dailies';
import { foldOldest } from './fold';
import { type Ledger, markDuplicates, resultOfGame } from './ledger';
import { EMPTY_LOG } from './log';
import { isWin, NO_SCORE, type Result, sameResult } from './result';

/** A device's copy of the ledger, and the one log in it that the device may add to. */
export interface Book {
  readonly installation: string;
  readonly ledger: Ledger;
}

/** Far beyond any real game. The cap bounds the size of a sync item. */
const MAX_SCORE = 2 ** 30 - 2;

const capped = (score: number): number => Math.min(Math.round(score), MAX_SCORE);

function append({ installation, ledger }: Book, results: Result[]): Ledger {
  const log = ledger.logs.get(installation) ?? EMPTY_LOG;
  return { ...ledger, logs: new Map(ledger.logs).set(installation, { ...log, results: log.results.concat(results) }) };
}

function resultOf(outcome: Exclude<Outcome, { kind: 'daily' }>, stamp: number): Result {
  const { id } = outcome;
  if (outcome.kind === 'loss') return { id, kind: 'lost', stamp, at: stamp, ...NO_SCORE };
  const { helped, moves, ms, par } = outcome;
  const score = { moves: capped(moves), ms: capped(ms), par: par === null ? null : capped(par) };
  return { id, kind: helped ? 'helped' : 'won', stamp, at: stamp, ...score };
}

export function withOutcome(book: Book, outcome: Outcome, now: number): Book {
  if (outcome.kind === 'daily') {
    const dailies = withDailies(book.ledger.dailies, [[outcome.date, outcome.late ? 'late' : 'solved']]);
    return { ...book, ledger: { ...book.ledger, dailies } };
  }
  const known = resultOfGame(book.ledger, outcome.id);
  if (known && (isWin(known) || outcome.kind === 'loss')) return book;
  const { ledger, stamp } = takeStamp(book.ledger, now);
  const longer = append({ ...book, ledger }, [resultOf(outcome, stamp)]);
  return { ...book, ledger: foldOldest(known ? markDuplicates(longer) : longer) };
}

/** Our results whose places in our log now hold others: a copy of this browser profile has written there too. */
function displacedResults({ installation, ledger }: Book, merged: Ledger): Result[] {
  const before = ledger.logs.get(installation) ?? EMPTY_LOG;
  const after = merged.logs.get(installation) ?? EMPTY_LOG;
  return before.results.filter((result, offset) => {
    const now: Result | undefined = after.results[before.folded.length + offset - after.folded.length];
    return now && !sameResult(now, result) && result.kind !== 'duplicate';
  });
}

/** Takes a ledger that has been merged from the book's own and others. */
export function withMerged(book: Book, merged: Ledger): Book {
  // The earlier stamp makes each of them beat its old copy on a device that still has that.
  const moved = displacedResults(book, merged).map((result) => {
    const stamp = Math.max(0, result.stamp - 1);
    return { ...result, stamp, at: Math.min(result.at, stamp) };
  });
  const installation = moved.length > 0 ? randomId() : book.installation;
  const ledger = moved.length > 0 ? append({ installation, ledger: merged }, moved) : merged;
  return { installation, ledger: foldOldest(markDuplicates(ledger)) };
}
