import { parseMove } from '@/core/notation';
import { isWon, type Position } from '@/core/position';
import { applyMove, autoplay, countMoves, type Move } from '@/core/rules';
import type { Advisor } from '@/solver/advisor';

export interface HintedGame {
  /** Every position on the way, from the first to the last. */
  positions: Position[];
  moveCount: number;
  isWon: boolean;
  longestWaitMs: number;
}

/** Far more than any line takes, so that hints that go round in a circle count as a loss. */
const MAX_HINTS = 500;

/** Plays a game by asking for a hint and making its move, again and again. */
export async function followHints(advisor: Advisor, start: Position, withAutoplay = true): Promise<HintedGame> {
  const { signal } = new AbortController();
  const positions = [start];
  const moves: Move[] = [];
  let position = start;
  let longestWaitMs = 0;
  while (!isWon(position) && moves.length < MAX_HINTS) {
    const asked = performance.now();
    const { line } = await advisor.advise(position, signal);
    longestWaitMs = Math.max(longestWaitMs, performance.now() - asked);
    const move = line.length > 0 && parseMove(position, line[0]);
    if (!move) break;
    position = applyMove(position, move);
    if (withAutoplay) ({ position } = autoplay(position));
    moves.push(move);
    positions.push(position);
  }
  return { positions, moveCount: countMoves(moves), isWon: isWon(position), longestWaitMs };
}
