import { dealPosition } from '@/core/deal';
import { type Game } from '@/core/game';
import type { Position } from '@/core/position';
import { shortestLine } from '@/solver/solve';
import { gameAfter } from './saves';

/** A shortest winning line from a deal or a position, written as `6Dc`, with every foundation move. */
export function winningLine(from: number | Position): string[] {
  const advice = shortestLine(typeof from === 'number' ? dealPosition(from) : from);
  if (advice.verdict !== 'winnable') throw new Error(`There is no winning line: the verdict is ${advice.verdict}`);
  return advice.line;
}

/** A game some steps along its winning line, with nothing to redo. A negative count is from the win backwards. */
export function gameInProgress(deal: number, stepCount: number): Game {
  const steps = gameAfter(deal, winningLine(deal)).steps.slice(0, stepCount);
  return { deal, steps, cursor: steps.length };
}
