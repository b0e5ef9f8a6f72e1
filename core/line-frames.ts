import { playLine } from './notation';
import type { Position } from './position';
import { applyMove, type Move } from './rules';

export interface Frame {
  position: Position;
  /** The move that led here; null for the start. */
  move: Move | null;
  /** The move count so far. */
  count: number;
}

/** A written line as a player would see it: the start, then each counted move with the foundation moves after it. */
export function framesOf(start: Position, line: readonly string[]): Frame[] {
  const frames: Frame[] = [{ position: start, move: null, count: 0 }];
  for (const move of playLine(start, line)?.moves ?? []) {
    const last = frames[frames.length - 1];
    const position = applyMove(last.position, move);
    const isFree = move.to.kind === 'foundation';
    if (isFree && last.move) last.position = position;
    else frames.push({ position, move, count: last.count + Number(!isFree) });
  }
  return frames;
}
