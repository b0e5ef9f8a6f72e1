import { CELL_COUNT, COLUMN_COUNT } from '@/core/position';
import { countBits, firstSpot, HS, isKing, KINGS, runBits, runLength, type Spot } from './spots';
import { looseCards, type Tableau } from './tableau';

/** Takes a clearing, as the fields of `Clearing`, with its run's length and the number of moves that it takes. */
export interface ChoiceVisitor {
  visit(keptCD: number, keptHS: number, head: Spot, toCells: boolean, length: number, cost: number): void;
}

/**
 * Lists the clearings that a shortest line can start with. A cell is unloaded only at the last moment, for room or to
 * give the run a card to land on, as no move is lost by waiting.
 */
export class Choices {
  /** The cards that are on show in the columns, or in cells. */
  private reachableCD = 0;
  private reachableHS = 0;
  private free = 0;
  private head: Spot = 0;
  private length = 0;
  private toCells = false;

  constructor(private readonly visitor: ChoiceVisitor) {}

  /** `budget` is the most moves that a clearing may take. */
  list({ headsCD, headsHS, buriedCD, buriedHS }: Tableau, cellsCD: number, cellsHS: number): void {
    const looseCD = looseCards(headsCD, buriedCD);
    const looseHS = looseCards(headsHS, buriedHS);
    const builtCD = looseCD & ~cellsCD;
    const builtHS = looseHS & ~cellsHS;
    const topsCD = headsCD | (builtCD & KINGS);
    const topsHS = headsHS | (builtHS & KINGS);
    const vacant = COLUMN_COUNT - countBits(topsCD) - countBits(topsHS);
    this.reachableCD = headsCD | looseCD;
    this.reachableHS = headsHS | looseHS;
    this.free = CELL_COUNT - countBits(cellsCD) - countBits(cellsHS);

    // A King leaves the base of a column only to make way for another.
    const waitingKings = countBits(((headsCD | cellsCD) & KINGS) | (((headsHS | cellsHS) & KINGS) << 1));
    let restCD = waitingKings > vacant ? topsCD : headsCD;
    let restHS = waitingKings > vacant ? topsHS : headsHS;
    while ((restCD | restHS) !== 0) {
      const head = firstSpot(restCD, restHS);
      if (head < HS) restCD &= restCD - 1;
      else restHS &= restHS - 1;
      this.head = head;
      this.length = runLength(head, head < HS ? builtCD : builtHS);
      this.toCells = true;
      this.unload(cellsCD, cellsHS, this.length - this.free, vacant, 0, this.length);
      this.toCells = false;
      if (((head < HS ? headsCD : headsHS) & (1 << head)) !== 0) this.listBuilds(cellsCD, cellsHS, vacant);
    }
  }

  /** The run goes to its parent, which may first have to come down from a cell, as may that card's parent. */
  private listBuilds(cellsCD: number, cellsHS: number, vacant: number): void {
    const { head } = this;
    const cells = head < HS ? cellsCD : cellsHS;
    let first = head;
    while (!isKing(first) && (cells & (1 << (first - 1))) !== 0) first--;
    if (isKing(first)) {
      if (vacant-- === 0) return;
    } else if (((head < HS ? this.reachableCD : this.reachableHS) & (1 << (first - 1))) === 0) return;

    const count = head - first;
    const landing = runBits(first, count);
    const lacking = this.length - 1 - this.free - count;
    if (head < HS) this.unload(cellsCD & ~landing, cellsHS, lacking, vacant, 0, count + 1);
    else this.unload(cellsCD, cellsHS & ~landing, lacking, vacant, 0, count + 1);
  }

  /** Tries each way to empty `lacking` more cells, in rising order of spots from `from` so that none comes twice. */
  private unload(cellsCD: number, cellsHS: number, lacking: number, vacant: number, from: Spot, cost: number): void {
    const { head, length } = this;
    if (lacking <= 0) return this.visitor.visit(cellsCD, cellsHS, head, this.toCells, length, cost);

    const kings = vacant > 0 ? KINGS : 0;
    let readyCD = cellsCD & (((this.reachableCD & ~cellsCD) << 1) | kings);
    let readyHS = cellsHS & (((this.reachableHS & ~cellsHS) << 1) | kings);
    while ((readyCD | readyHS) !== 0) {
      const spot = firstSpot(readyCD, readyHS);
      if (spot < HS) readyCD &= readyCD - 1;
      else readyHS &= readyHS - 1;
      // A card added to the run itself takes up the room that it makes.
      if (spot < from || spot === head + length) continue;
      const left = isKing(spot) ? vacant - 1 : vacant;
      if (spot < HS) this.unload(cellsCD & ~(1 << spot), cellsHS, lacking - 1, left, spot, cost + 1);
      else this.unload(cellsCD, cellsHS & ~(1 << spot), lacking - 1, left, spot, cost + 1);
    }
  }
}
