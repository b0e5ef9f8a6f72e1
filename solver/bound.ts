import { COLUMN_COUNT, type Position } from '@/core/position';
import { RecordTable } from './record-table';
import { firstSpot, HS, lowestBit, NO_SPOT, type Spot, spotOf } from './spots';
import { Tableau } from './tableau';

/** A state of the tableau, as the start of its record. */
export type Shape = number;

const HEADS_CD = 0;
const HEADS_HS = 1;
const BURIED_CD = 2;
const BURIED_HS = 3;
const BOUND = 4;
const WIDTH = 5;

/**
 * The states that a tableau can be dug to, each with a lower bound on the moves that it still needs: the fewest runs
 * that would have to move if there were no end of cells. Many positions share a shape, so each is worked out once.
 */
export class Shapes {
  readonly tableau = new Tableau();
  readonly start: Shape;
  private readonly table: RecordTable;
  /** The heads that lie above a lower card of their suit. They must move, whatever else does. */
  private blockersCD = 0;
  private blockersHS = 0;
  /** By column: all its cards. */
  private readonly columnCD = new Int32Array(COLUMN_COUNT);
  private readonly columnHS = new Int32Array(COLUMN_COUNT);

  constructor(position: Position, maxSize: number) {
    this.table = new RecordTable(WIDTH, maxSize);
    position.columns.forEach((cards, column) => {
      for (const spot of cards.map(spotOf)) {
        const under = spot < HS ? this.columnCD : this.columnHS;
        const blocks = ((under[column] >> spot) & (0xffff >> (spot & 15))) !== 0;
        if (blocks && spot < HS) this.blockersCD |= 1 << spot;
        else if (blocks) this.blockersHS |= 1 << spot;
        under[column] |= 1 << spot;
      }
    });
    this.tableau.load(position);
    this.start = this.current();
  }

  bound(shape: Shape): number {
    return this.table.words[shape + BOUND];
  }

  /** Sets `tableau` to a shape. */
  show(shape: Shape): void {
    const { words } = this.table;
    this.tableau.set(
      words[shape + HEADS_CD],
      words[shape + HEADS_HS],
      words[shape + BURIED_CD],
      words[shape + BURIED_HS],
    );
  }

  /** The shape that clearing a top run leaves. */
  after(shape: Shape, head: Spot): Shape {
    this.show(shape);
    this.tableau.clear(head);
    return this.current();
  }

  private current(): Shape {
    const { headsCD, headsHS, buriedCD, buriedHS } = this.tableau;
    const found = this.table.find(headsCD, headsHS, buriedCD);
    if (found >= 0) return found;
    const shape = ~found;
    this.table.words[shape + BURIED_HS] = buriedHS;
    const bound = this.tableau.isWon ? 0 : this.fewestClearings(shape);
    this.table.words[shape + BOUND] = bound;
    return shape;
  }

  private fewestClearings(shape: Shape): number {
    const { tableau } = this;
    const forced = this.clearBlockers();
    if (forced > 0) return forced + this.bound(this.current());

    // Some foundation is the first to get its next card, and all that lies on that card has to go before.
    let fewest = 99;
    for (let suit = 0; suit < 4; suit++) {
      this.show(shape);
      const needed = this.neededCard(suit);
      if (needed === NO_SPOT) continue;
      const column = tableau.column[needed];
      let count = 0;
      while (((needed < HS ? tableau.buriedCD : tableau.buriedHS) & (1 << needed)) !== 0) {
        const cd = tableau.headsCD & this.columnCD[column];
        tableau.clear(cd !== 0 ? lowestBit(cd) : HS + lowestBit(tableau.headsHS & this.columnHS[column]));
        count++;
      }
      count += this.clearBlockers();
      fewest = Math.min(fewest, count + this.bound(this.current()));
    }
    return fewest;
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

  /** The lowest buried card of a suit, which is the one that its foundation waits for. */
  private neededCard(suit: number): Spot {
    const buried = ((suit < 2 ? this.tableau.buriedCD : this.tableau.buriedHS) >> (suit * 16)) & 0xffff;
    return buried === 0 ? NO_SPOT : suit * 16 + 31 - Math.clz32(buried);
  }
}
