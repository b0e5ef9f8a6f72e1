import { parseCard, rankOf, suitOf } from '@/core/cards';
import { makeMove, parseMove, playLine } from '@/core/notation';
import { isWon, type Position } from '@/core/position';
import { applyMove, autoplay } from '@/core/rules';
import { type Advice, withLine } from './advice';

interface Signpost {
  readonly move: string;
  /** The moves that it takes to win from here, at most. */
  readonly count: number;
  readonly proven: boolean;
}

/** The same for positions that differ only in the order of their cells and columns. */
const keyOf = ({ columns }: Position): string =>
  // Once autoplay has run, the columns tell which of the other cards are in cells.
  columns
    .map((cards) => cards.join())
    .sort()
    .join('|');

function isOnFoundation({ foundations }: Position, move: string): boolean {
  const card = parseCard(move.slice(0, -1));
  return card !== null && rankOf(card) <= foundations[suitOf(card)];
}

/**
 * The best known move in each position that a winning line has passed through. A signpost gives way only to a better
 * one and always points to a position with a lower count, so following them wins and cannot go round in a circle.
 */
export class KnownLines {
  private readonly signposts = new Map<string, Signpost>();

  /** Notes a line if core accepts it as a win, and says whether it did. */
  add(start: Position, line: readonly string[], proven: boolean): boolean {
    const end = playLine(start, line);
    if (!end || !isWon(end.position)) return false;

    const path: { key: string; move: string }[] = [];
    let { position } = autoplay(start);
    for (const move of line) {
      // Playing a card to its foundation early leaves the rest of a line legal, less that card's own moves.
      if (isOnFoundation(position, move)) continue;
      path.push({ key: keyOf(position), move });
      position = autoplay(applyMove(position, parseMove(position, move)!)).position;
    }
    path.forEach(({ key, move }, index) => {
      const count = path.length - index;
      const old = this.signposts.get(key);
      if (!old || count < old.count || (count === old.count && proven))
        this.signposts.set(key, { move, count, proven });
    });
    return true;
  }

  clear(): void {
    this.signposts.clear();
  }

  find(start: Position): Advice | null {
    let { position, moves } = autoplay(start);
    const proven = isWon(position) || this.signposts.get(keyOf(position))?.proven === true;
    const line = moves.map(makeMove);
    while (!isWon(position)) {
      const signpost = this.signposts.get(keyOf(position));
      const move = signpost && parseMove(position, signpost.move);
      if (!move) return null;
      ({ position, moves } = autoplay(applyMove(position, move)));
      line.push(...[move, ...moves].map(makeMove));
    }
    return withLine(line, proven);
  }
}
