import type { Position } from '@/core/position';
import type { Verdict } from './advice';
import type { Clearing } from './clearing';
import { RecordTable, TableFull } from './record-table';
import {
  buildOn,
  countBits,
  firstSpot,
  HS,
  KINGS,
  lowestBit,
  highestBit,
  runBits,
  runLength,
  type Spot,
  SPOT_COUNT,
  SUIT_SPOTS,
  wordOf,
} from './spots';
import { looseCards, Tableau } from './tableau';

const MAX_POSITIONS = 1 << 19;

/** The heads of one word whose runs there is room to move. A run that `lands` on a column needs one cell less. */
function movable(heads: number, built: number, lands: number, free: number): number {
  let fitting = free > 0 ? heads : heads & lands;
  for (let long = fitting & (built >> 1); long !== 0; long &= long - 1) {
    const head = lowestBit(long);
    if (runLength(head, built) > free + ((lands >> head) & 1)) fitting &= ~(1 << head);
  }
  return fitting;
}

/** Of the given heads, the one over the needed card that is nearest and would take the most cards up with it. */
function mostPromising(tableau: Tableau, cd: number, hs: number): Spot {
  let best = firstSpot(cd, hs);
  if (hs === 0 ? (cd & (cd - 1)) === 0 : (cd | (hs & (hs - 1))) === 0) return best;
  let bestScore = -SPOT_COUNT;
  for (let king = 0; king < SPOT_COUNT; king += SUIT_SPOTS) {
    const buried = ((king < HS ? tableau.buriedCD : tableau.buriedHS) >> king) & 0xffff;
    if (buried === 0) continue;
    const offset = highestBit(buried);
    const column = tableau.column[king + offset];
    const overCD = cd & tableau.columnCD[column];
    const overHS = hs & tableau.columnHS[column];
    if ((overCD | overHS) === 0) continue;
    const head = firstSpot(overCD, overHS);
    const freed = offset - highestBit(buried & ~(1 << offset));
    const score = 2 * freed - (tableau.level[head] - tableau.level[king + offset]);
    if (score > bestScore) {
      best = head;
      bestScore = score;
    }
  }
  return best;
}

/**
 * A depth-first search for any win. Unloading a cell can be taken back, so it looks only at *settled* positions, in
 * which no cell can be unloaded. The tableau and the Kings that are *parked* in cells tell all about such a position.
 */
class VerdictSearch {
  private readonly tableau = new Tableau();
  private readonly seen = new RecordTable(3, MAX_POSITIONS);
  /** Takes the winning clearings, last first. */
  private trail: Clearing[] | undefined;

  run(position: Position, trail?: Clearing[]): Verdict {
    this.tableau.load(position);
    this.trail = trail;
    try {
      const wins = this.wins(wordOf(position.cells, 0) & KINGS, wordOf(position.cells, HS) & KINGS);
      trail?.reverse();
      return wins ? 'winnable' : 'unwinnable';
    } catch (error) {
      if (error instanceof TableFull) return 'unknown';
      throw error;
    } finally {
      this.seen.reset();
    }
  }

  private wins(parkedCD: number, parkedHS: number): boolean {
    const { tableau } = this;
    if (tableau.isWon) return true;
    const { headsCD, headsHS, buriedCD, buriedHS } = tableau;
    if (this.seen.find(headsCD, headsHS, parkedCD | (parkedHS << 1)) >= 0) return false;

    const looseCD = looseCards(headsCD, buriedCD);
    const looseHS = looseCards(headsHS, buriedHS);
    parkedCD &= looseCD;
    parkedHS &= looseHS;
    let vacant =
      tableau.columnCount - countBits(headsCD | (looseCD & KINGS & ~parkedCD), headsHS | (looseHS & KINGS & ~parkedHS));
    // Any King will do for an empty column, since `winsByExchange` tries the others.
    for (; vacant > 0 && (parkedCD | parkedHS) !== 0; vacant--) {
      if (parkedCD !== 0) parkedCD &= parkedCD - 1;
      else parkedHS &= parkedHS - 1;
    }

    const basesCD = looseCD & KINGS & ~parkedCD;
    const basesHS = looseHS & KINGS & ~parkedHS;
    const builtCD = basesCD | buildOn(headsCD | basesCD, looseCD);
    const builtHS = basesHS | buildOn(headsHS | basesHS, looseHS);
    const keptCD = looseCD & ~builtCD;
    const keptHS = looseHS & ~builtHS;
    const free = tableau.cellCount - countBits(keptCD, keptHS);
    const landsCD = ((headsCD | builtCD) << 1) | (vacant > 0 ? KINGS : 0);
    const landsHS = ((headsHS | builtHS) << 1) | (vacant > 0 ? KINGS : 0);

    let restCD = movable(headsCD, builtCD, landsCD, free);
    let restHS = movable(headsHS, builtHS, landsHS, free);
    while ((restCD | restHS) !== 0) {
      const head = mostPromising(tableau, restCD, restHS);
      if (head < HS) restCD &= ~(1 << head);
      else restHS &= ~(1 << head);
      const toCells = ((head < HS ? landsCD : landsHS) & (1 << head)) === 0;
      // Filling the last cell for nothing can wait until the run under it is of use.
      const fills = toCells && runLength(head, head < HS ? builtCD : builtHS) === free;
      if (fills && tableau.opensNothing(head, landsCD, landsHS)) continue;
      const parks = toCells ? (1 << head) & KINGS : 0;
      tableau.clear(head);
      if (this.wins(head < HS ? parkedCD | parks : parkedCD, head < HS ? parkedHS : parkedHS | parks)) {
        this.trail?.push({ keptCD, keptHS, head, toCells });
        return true;
      }
      tableau.set(headsCD, headsHS, buriedCD, buriedHS);
    }
    const mayExchange = vacant === 0 && free > 0 && (basesCD | basesHS) !== 0;
    return mayExchange && this.winsByExchange(builtCD, builtHS, keptCD, keptHS, free);
  }

  /** Tries each way to send a King's run from the base of a column to the cells, and give another King its place. */
  private winsByExchange(builtCD: number, builtHS: number, keptCD: number, keptHS: number, free: number): boolean {
    const { tableau } = this;
    const { headsCD, headsHS, buriedCD, buriedHS } = tableau;
    for (let baseCD = builtCD & KINGS, baseHS = builtHS & KINGS; (baseCD | baseHS) !== 0;) {
      const base = firstSpot(baseCD, baseHS);
      if (base < HS) baseCD &= baseCD - 1;
      else baseHS &= baseHS - 1;
      const length = runLength(base, base < HS ? builtCD : builtHS);
      if (length > free) continue;
      const cellsCD = base < HS ? keptCD | runBits(base, length) : keptCD;
      const cellsHS = base < HS ? keptHS : keptHS | runBits(base, length);

      for (let king = 0; king < SPOT_COUNT; king += SUIT_SPOTS) {
        const bit = 1 << king;
        const isHead = ((king < HS ? headsCD : headsHS) & bit) !== 0;
        const isParked = ((king < HS ? keptCD : keptHS) & bit) !== 0;
        if (isHead ? runLength(king, king < HS ? builtCD : builtHS) > free - length + 1 : !isParked) continue;
        if (isHead) tableau.clear(king);
        if (this.wins(cellsCD & KINGS & ~(king < HS ? bit : 0), cellsHS & KINGS & ~(king < HS ? 0 : bit))) {
          if (isHead) this.trail?.push({ keptCD: cellsCD, keptHS: cellsHS, head: king, toCells: false });
          this.trail?.push({ keptCD, keptHS, head: base, toCells: true });
          return true;
        }
        tableau.set(headsCD, headsHS, buriedCD, buriedHS);
      }
    }
    return false;
  }
}

// A search runs to its end in one call, so all can share one, and none pays for allocation.
const search = new VerdictSearch();

/** Whether a position can be won. If it can, the way is put in the empty list `trail`. */
export const findVerdict = (position: Position, trail?: Clearing[]): Verdict => search.run(position, trail);
