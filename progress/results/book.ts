import * as v from 'valibot';
import type { Outcome } from '../outcome';
import { idSchema, randomId } from '../random-id';
import { checksumOf } from '../sealed';
import { takeStamp } from './clock';
import { type DailyState, withDailies } from './dailies';
import { foldOldest } from './fold';
import { type Ledger, markDuplicates, resultsByGame } from './ledger';
import { EMPTY_LOG } from './log';
import { isWin, NO_SCORE, type Result, sameResult } from './result';

/** A device's copy of the ledger, and the one log in it that the device may add to. */
export interface Book {
  readonly installation: string;
  readonly ledger: Ledger;
}

type GameOutcome = Exclude<Outcome, { kind: 'daily' }>;

/** Far beyond any real game. The cap bounds the size of a sync item. */
const MAX_SCORE = 2 ** 30 - 2;

const capped = (score: number): number => (score > 0 ? Math.min(Math.round(score), MAX_SCORE) : 0);

/** Ids are stored in a row, so one of another length would make all the results unreadable. */
const storableId = (id: string): string => (v.is(idSchema, id) ? id : checksumOf(id).padStart(8, '_'));

function append({ installation, ledger }: Book, results: Result[]): Ledger {
  const log = ledger.logs.get(installation) ?? EMPTY_LOG;
  return { ...ledger, logs: new Map(ledger.logs).set(installation, { ...log, results: log.results.concat(results) }) };
}

function resultOf(outcome: GameOutcome, stamp: number): Result {
  const id = storableId(outcome.id);
  if (outcome.kind === 'loss') return { id, kind: 'lost', stamp, at: stamp, ...NO_SCORE };
  const { helped, moves, ms, par } = outcome;
  const score = { moves: capped(moves), ms: capped(ms), par: par === null ? null : capped(par) };
  return { id, kind: helped ? 'helped' : 'won', stamp, at: stamp, ...score };
}

function withGames(book: Book, outcomes: GameOutcome[], now: number): Ledger {
  const known = resultsByGame(book.ledger);
  const { ledger, stamp } = takeStamp(book.ledger, now);
  const results: Result[] = [];
  let beatsLoss = false;
  for (const outcome of outcomes) {
    const result = resultOf(outcome, stamp + results.length);
    const earlier = known.get(result.id);
    if (earlier && (isWin(earlier) || !isWin(result))) continue;
    results.push(result);
    known.set(result.id, result);
    beatsLoss ||= earlier !== undefined;
  }
  if (results.length === 0) return book.ledger;
  const longer = append({ ...book, ledger }, results);
  return foldOldest(beatsLoss ? markDuplicates(longer) : longer);
}

/** An outcome that is already on record adds nothing, and neither does a loss of a game that has been won. */
export function withOutcomes(book: Book, outcomes: Outcome[], now: number): Book {
  const games = outcomes.filter((outcome) => outcome.kind !== 'daily');
  const solved = outcomes
    .filter((outcome) => outcome.kind === 'daily')
    .map(({ date, late }): [string, DailyState] => [date, late ? 'late' : 'solved']);
  const ledger = withGames(book, games, now);
  return { ...book, ledger: solved.length > 0 ? { ...ledger, dailies: withDailies(ledger.dailies, solved) } : ledger };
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
