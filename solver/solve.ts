import { CELL_COUNT, type Position } from '@/core/position';
import { type Advice, withLine, withoutLine } from './advice';
import { Shapes } from './bound';
import type { Clearing } from './clearing';
import { writeLine } from './line';
import { LineSearch } from './line-search';
import { TableFull } from './record-table';
import { findVerdict } from './verdict';

/** The verdict with some winning line, however long. */
export function anyLine(position: Position): Advice {
  const clearings: Clearing[] = [];
  const verdict = findVerdict(position, CELL_COUNT, clearings);
  return verdict === 'winnable' ? withLine(writeLine(position, clearings), false) : withoutLine(verdict);
}

/** Searches in short slices, giving the best advice so far after each, until it is proven or memory runs out. */
export function* shorten(position: Position, known: Advice, maxNodes: number): Generator<Advice, void> {
  let best = known;
  if (best.verdict !== 'winnable' || best.proven) return;
  try {
    const shapes = new Shapes(position, maxNodes / 4);
    if (shapes.bound(shapes.start) < best.count) {
      for (const greed of [4, 0]) {
        const search = new LineSearch(position, shapes, best.count, greed, maxNodes);
        let outcome;
        do {
          outcome = search.advance(500);
          if (outcome === 'found') best = withLine(writeLine(position, search.clearings()), false);
          yield best;
        } while (outcome === 'paused' || (outcome === 'found' && greed === 0));
        if (outcome === 'exhausted') break;
      }
    }
    yield { ...best, proven: true };
  } catch (error) {
    if (!(error instanceof TableFull)) throw error;
  }
}

export const PAR_NODES = 1 << 21;
export const HINT_NODES = 1 << 18;

/** The shortest line that can be found within the memory cap. */
export function shortestLine(position: Position): Advice {
  let best = anyLine(position);
  for (best of shorten(position, best, PAR_NODES));
  return best;
}
