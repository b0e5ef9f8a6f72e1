import { suitOf } from '@/core/cards';
import { COLUMN_COUNT, type Position } from '@/core/position';
import { RecordTable } from './record-table';
import { downToLowest, firstSpot, HS, NO_SPOT, type Spot, wordOf } from './spots';
import { Tableau } from './tableau';

/** A state of the tableau, as the start of its record. */
export type Shape = number;

const HEADS_CD = 0;
const HEADS_HS = 1;
const BURIED_CD = 2;
const BURIED_HS = 3;
const BOUND = 4;
/** By column: twice the shape that clearing its top run leaves, plus one if the bound falls. 0 until asked for. */
const AFTER = 5;
const WIDTH = AFTER + COLUMN_COUNT;

/**
 * The states that one position's tableau can be dug to, each with a lower bound on the moves that it still needs: the
 * fewest runs that would have to move if there were no end of cells. Many positions share a shape, so it is worked
 * out once for them all.
 */
export class Shapes {
  readonly start: Shape;
  /** For scratch work. */
  private readonly tableau = new Tableau();
  private readonly table: RecordTable;
  /** The cards that lie above a lower card of their suit. Their runs must move, whatever else does. */
  private readonly blockersCD: number;
  private readonly blockersHS: number;

  constructor(position: Position, maxSize: number) {
    this.table = new RecordTable(WIDTH, maxSize);
    const blockers = position.columns.flatMap((cards) =>
      cards.filter((card, depth) =>
        cards.some((under, i) => i < depth && suitOf(under) === suitOf(card) && under < card),
      ),
    );
    this.blockersCD = wordOf(blockers, 0);
    this.blockersHS = wordOf(blockers, HS);
    this.tableau.load(position);
    this.start = this.current(0);
  }

  bound(shape: Shape): number {
    return this.table.words[shape + BOUND];
  }

  /** The cards of a shape that are not on a foundation. */
  inPlayCD(shape: Shape): number {
    return downToLowest(this.table.words[shape + BURIED_CD]);
  }

  inPlayHS(shape: Shape): number {
    return downToLowest(this.table.words[shape + BURIED_HS]);
  }

  /** Sets a tableau of the same position to a shape. */
  show(shape: Shape, tableau = this.tableau): Tableau {
    const { words } = this.table;
    tableau.set(words[shape + HEADS_CD], words[shape + HEADS_HS], words[shape + BURIED_CD], words[shape + BURIED_HS]);
    return tableau;
  }

  /** The shape that clearing a top run leaves. */
  after(shape: Shape, head: Spot): Shape {
    return this.edge(shape, head) >> 1;
  }

  /** How much clearing a top run lowers the bound: by 0 or 1. */
  gain(shape: Shape, head: Spot): number {
    return this.edge(shape, head) & 1;
  }

  private edge(shape: Shape, head: Spot): number {
    const at = shape + AFTER + this.tableau.column[head];
    return this.table.words[at] || this.addEdge(shape, head, at);
  }

  private addEdge(shape: Shape, head: Spot, at: number): number {
    this.show(shape).clear(head);
    const isBlocker = ((head < HS ? this.blockersCD : this.blockersHS) & (1 << head)) !== 0;
    const bound = this.bound(shape);
    const next = this.current(bound - 1, isBlocker ? bound - 1 : bound);
    return (this.table.words[at] = 2 * next + bound - this.bound(next));
  }

  /** The shape of the scratch tableau. What the caller knows of its bound saves work. */
  private current(atLeast: number, atMost = 99): Shape {
    const { headsCD, headsHS, buriedCD, buriedHS } = this.tableau;
    const found = this.table.find(headsCD, headsHS, buriedCD);
    if (found >= 0) return found;
    const shape = ~found;
    this.table.words[shape + BURIED_HS] = buriedHS;
    const bound = this.tableau.isWon ? 0 : this.fewestClearings(shape, atLeast, atMost);
    this.table.words[shape + BOUND] = bound;
    return shape;
  }

  /** Some foundation is the first to get its next card, and all that lies on that card has to move before. */
  private fewestClearings(shape: Shape, atLeast: number, atMost: number): number {
    if (atMost === atLeast) return atMost;
    const forced = this.clearBlockers();
    if (forced > 0) return forced + this.bound(this.current(atLeast - forced, atMost - forced));

    let fewest = atMost;
    for (let suit = 0; suit < 4 && fewest > atLeast; suit++) {
      const needed = this.show(shape).neededCard(suit);
      if (needed === NO_SPOT) continue;
      const count = this.uncover(needed) + this.clearBlockers();
      fewest = Math.min(fewest, count + this.bound(this.current(atLeast - count)));
    }
    return fewest;
  }

  private uncover(spot: Spot): number {
    const { tableau } = this;
    const column = tableau.column[spot];
    let count = 0;
    for (; tableau.isBuried(spot); count++) {
      tableau.clear(firstSpot(tableau.headsCD & tableau.columnCD[column], tableau.headsHS & tableau.columnHS[column]));
    }
    return count;
  }

  private clearBlockers(): number {
    const { tableau } = this;
    for (let count = 0; ; count++) {
      const cd = tableau.headsCD & this.blockersCD;
      const hs = tableau.headsHS & this.blockersHS;
      if ((cd | hs) === 0) return count;
      tableau.clear(firstSpot(cd, hs));
    }
  }
}
