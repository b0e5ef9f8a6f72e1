import { maxBy } from 'es-toolkit';
import { type Card, cardOf, KING, rankOf, SUITS } from '@/core/cards';
import { applyStep, type Step } from '@/core/game';
import { parseMove } from '@/core/notation';
import { emptyCellCount, locate, neededCards, type Position } from '@/core/position';
import { applyMove, foundationMove, legalTargets, type Move, nextFoundationMove } from '@/core/rules';
import type { Review } from './review';
import { settle } from './settled';

/** A mistake is of the first of these kinds that is true of it. */
export const MISTAKE_KINDS = [
  /** The card could have gone to its foundation. */
  'foundation',
  /** From a cell to a cell, or a whole column to an empty one. */
  'idle',
  /** It emptied a column, and no King could move there next. */
  'emptyColumn',
  /** To a cell, when a better move built on a card. */
  'missedBuild',
  /** It left no cell empty. */
  'lastCell',
  /** Onto a column that holds a card which a foundation needs next. */
  'buried',
  /** Any other move to a cell, onto a card, or to an empty column. */
  'cell',
  'build',
  'king',
] as const;
export type MistakeKind = (typeof MISTAKE_KINDS)[number];

/** A move that is proven to have lost the game, or to have wasted moves. */
export interface Fault {
  readonly kind: MistakeKind;
  /** Its place among the game's steps, and its number among the moves that count. */
  readonly index: number;
  readonly number: number;
  readonly card: Card;
  /** For `buried`: the card that was needed. */
  readonly needed?: Card;
  readonly cost: number | 'lost';
  /** A move that wastes nothing, or in place of the losing move one that keeps the game winnable. */
  readonly better: Move;
}

export type Takeaway =
  | Fault
  /** `moves` still won a game that was left without a mistake. */
  | { kind: 'onCourse'; moves: number }
  /** `unproven` says only that no mistake was proven. */
  | { kind: 'flawless' | 'unwinnable' | 'unproven' };

const KINGS = SUITS.map((suit) => cardOf(KING, suit));

const canKingMove = (position: Position): boolean =>
  KINGS.some((king) => legalTargets(position, king).some(({ kind }) => kind === 'column'));

/** Each claim holds before and after the foundation moves that follow, so autoplay makes none of them false. */
function diagnose(before: Position, move: Move, best: Move): Pick<Fault, 'kind' | 'needed' | 'better'> {
  const { card, to } = move;
  const up = foundationMove(before, card);
  if (up) return { kind: 'foundation', better: up };

  const { pile, depth } = locate(before, card);
  const wasWholeColumn = pile.kind === 'column' && depth === 0;
  const isBuild = (each: Move): boolean => each.to.kind === 'column' && rankOf(each.card) !== KING;
  const moved = applyMove(before, move);
  const settled = settle(moved);
  const as = (kind: MistakeKind): Pick<Fault, 'kind' | 'better'> => ({ kind, better: best });

  if (to.kind === 'cell' ? pile.kind === 'cell' : wasWholeColumn && !isBuild(move)) return as('idle');
  if (wasWholeColumn && !canKingMove(moved) && !canKingMove(settled)) return as('emptyColumn');
  if (to.kind === 'cell' && isBuild(best)) return as('missedBuild');
  if (to.kind === 'cell') return as(emptyCellCount(settled) === 0 ? 'lastCell' : 'cell');
  const needed = neededCards(before).find((each) => before.columns[to.index].includes(each));
  if (needed !== undefined && settled.columns[to.index].includes(needed)) return { ...as('buried'), needed };
  return as(isBuild(move) ? 'build' : 'king');
}

/** The proven mistakes of a reviewed game, in the order of play. */
export function* faultsOf(start: Position, steps: readonly Step[], review: Review): Generator<Fault> {
  let [position, number] = [start, 0];
  for (const [index, step] of steps.slice(0, review.lostAt ?? steps.length).entries()) {
    if (step.to.kind !== 'foundation') number++;
    const waste = review.costs[index];
    const cost = index + 1 === review.lostAt && review.isLossProven ? 'lost' : waste?.proven && waste.count;
    // A foundation move comes first only if the move that counts has to wait for it, or if no move need count.
    const best = cost && (parseMove(position, review.pars[index]?.moves[0] ?? '') ?? nextFoundationMove(position));
    if (cost && best) yield { index, number, card: step.card, cost, ...diagnose(position, step, best) };
    position = applyStep(position, step);
  }
}

/** Losing the game costs more than any number of moves. */
export const weightOf = ({ cost }: Fault): number => (cost === 'lost' ? Number.MAX_VALUE : cost);

/** The first of the mistakes that cost most, or what else is known of a game that has none. */
export function takeawayOf({ lostAt, pars, proven }: Review, faults: readonly Fault[]): Takeaway {
  const worst = maxBy(faults, weightOf);
  if (worst) return worst;
  if (!proven) return { kind: 'unproven' };
  if (lostAt === 0) return { kind: 'unwinnable' };
  const moves = pars.at(-1)?.count ?? 0;
  return moves > 0 ? { kind: 'onCourse', moves } : { kind: 'flawless' };
}
