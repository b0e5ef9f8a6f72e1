import {
  buildOn,
  childOf,
  countBits,
  countKings,
  HS,
  isKing,
  KINGS,
  lowestBit,
  NO_SPOT,
  runBits,
  runLength,
  type Spot,
} from './spots';
import { looseCards, type Tableau } from './tableau';

const ANY_RUN = -1;

export interface ChoiceVisitor {
  /** Whether any clearing of `cost` moves or more can be of interest. */
  affords(cost: number): boolean;
  /** Asked before the clearings of one run that take `cost` moves. `isBase` marks a King at the base of a column. */
  wants(head: Spot, isBase: boolean, cost: number): boolean;
  /** Takes each of those: the cards that are not unloaded, and those of the run that join them in the cells. */
  visit(keptCD: number, keptHS: number, head: Spot, dumped: number): void;
}

/**
 * Lists the clearings that a shortest line needs. A cell is unloaded only at the last moment, for room or to give the
 * run a card to land on, since no move is lost by waiting.
 */
export class Choices {
  private cellsCD = 0;
  private cellsHS = 0;
  /** The cards that are in cells or in top runs. */
  private openCD = 0;
  private openHS = 0;
  private free = 0;
  private vacant = 0;
  /** No more cells than this can be unloaded. */
  private unloadable = 0;

  // The run whose clearings are being listed.
  private head: Spot = 0;
  private length = 0;
  private dumped = 0;

  constructor(private readonly visitor: ChoiceVisitor) {}

  /** `lastDump` is the head of the run that the clearing before put into cells, or `NO_SPOT`. */
  list(tableau: Tableau, cellsCD: number, cellsHS: number, lastDump: Spot): void {
    const { headsCD, headsHS, buriedCD, buriedHS } = tableau;
    const looseCD = looseCards(headsCD, buriedCD);
    const looseHS = looseCards(headsHS, buriedHS);
    const builtCD = looseCD & ~cellsCD;
    const builtHS = looseHS & ~cellsHS;
    const topsCD = headsCD | (builtCD & KINGS);
    const topsHS = headsHS | (builtHS & KINGS);
    const vacant = tableau.columnCount - countBits(topsCD, topsHS);
    const kings = vacant > 0 ? KINGS : 0;
    // The cards of the top runs, and those that could be unloaded onto them.
    const shownCD = buildOn(topsCD | (cellsCD & kings), looseCD) | topsCD | (cellsCD & kings);
    const shownHS = buildOn(topsHS | (cellsHS & kings), looseHS) | topsHS | (cellsHS & kings);
    this.cellsCD = cellsCD;
    this.cellsHS = cellsHS;
    this.openCD = headsCD | looseCD;
    this.openHS = headsHS | looseHS;
    this.vacant = vacant;
    this.free = tableau.cellCount - countBits(cellsCD, cellsHS);
    this.unloadable = countBits(cellsCD & shownCD, cellsHS & shownHS);

    const users = this.usersOf(lastDump, tableau, lastDump < HS ? shownCD : shownHS);
    const inCD = users === ANY_RUN || tableau.below[lastDump] < HS;
    const usersCD = inCD ? users : 0;
    const usersHS = inCD && users !== ANY_RUN ? 0 : users;

    if (this.free > 0 || (this.unloadable > 0 && this.visitor.affords(2))) {
      // A King leaves the base of a column only to make way for another.
      const bases = countKings(headsCD | cellsCD, headsHS | cellsHS) > vacant ? KINGS : 0;
      // Dumps that could come in either order come in rising order of spots.
      const laterCD = lastDump < HS ? -1 << lastDump : 0;
      const laterHS = lastDump < HS ? -1 : -1 << lastDump;
      this.listDumps(0, (headsCD & (usersCD | laterCD)) | (builtCD & bases), builtCD);
      this.listDumps(HS, (headsHS & (usersHS | laterHS)) | (builtHS & bases), builtHS);
    }
    this.listBuilds(0, headsCD & usersCD & ((shownCD << 1) | kings), builtCD, cellsCD);
    this.listBuilds(HS, headsHS & usersHS & ((shownHS << 1) | kings), builtHS, cellsHS);
  }

  /**
   * The runs whose clearing may depend on a dump just before: the run that it exposed, and the one that could land on
   * that. Any other could as well have gone first. A dump that fed a foundation, emptied a column or gave a cell
   * somewhere to unload may matter to any run. The result is in the exposed run's word.
   */
  private usersOf(dump: Spot, tableau: Tableau, shown: number): number {
    if (dump === NO_SPOT || isKing(dump) || (shown & (1 << dump)) !== 0) return ANY_RUN;
    const exposed = tableau.below[dump];
    const open = exposed < HS ? this.openCD : this.openHS;
    if (exposed === NO_SPOT || (open & (1 << exposed)) === 0) return ANY_RUN;
    const child = childOf(tableau.run[exposed]);
    return ((exposed < HS ? this.cellsCD : this.cellsHS) & child) !== 0 ? ANY_RUN : (1 << exposed) | child;
  }

  /** Each run of one word goes to the cells, card by card. */
  private listDumps(word: Spot, heads: number, built: number): void {
    for (let rest = heads; rest !== 0; rest &= rest - 1) {
      const head = word + lowestBit(rest);
      const length = runLength(head, built);
      const lacking = Math.max(0, length - this.free);
      const isBase = (built & (1 << head)) !== 0;
      if (lacking > this.unloadable || !this.visitor.wants(head, isBase, lacking + length)) continue;
      this.choose(head, length, runBits(head, length));
      this.unload(this.cellsCD, this.cellsHS, lacking, this.vacant, 0);
    }
  }

  /** Each run goes to its parent, which may first have to come down from a cell, as may that card's parent. */
  private listBuilds(word: Spot, heads: number, built: number, cells: number): void {
    for (let rest = heads; rest !== 0; rest &= rest - 1) {
      const head = word + lowestBit(rest);
      let first = head;
      while (!isKing(first) && (cells & (1 << (first - 1))) !== 0) first--;
      const count = head - first;
      const length = runLength(head, built);
      const lacking = Math.max(0, length - 1 - this.free - count);
      if (count + lacking > this.unloadable || !this.visitor.wants(head, false, count + lacking + 1)) continue;
      const landing = runBits(first, count);
      const vacant = isKing(first) ? this.vacant - 1 : this.vacant;
      this.choose(head, length, 0);
      if (word === 0) this.unload(cells & ~landing, this.cellsHS, lacking, vacant, 0);
      else this.unload(this.cellsCD, cells & ~landing, lacking, vacant, 0);
    }
  }

  private choose(head: Spot, length: number, dumped: number): void {
    this.head = head;
    this.length = length;
    this.dumped = dumped;
  }

  /** Tries each way to empty `lacking` more cells, in rising order of spots from `from` so that none comes twice. */
  private unload(cellsCD: number, cellsHS: number, lacking: number, vacant: number, from: Spot): void {
    if (lacking === 0) return this.visitor.visit(cellsCD, cellsHS, this.head, this.dumped);

    const kings = vacant > 0 ? KINGS : 0;
    // A card added to the run itself would take up the room that it makes.
    const tail = this.head + this.length;
    for (let rest = cellsCD & (((this.openCD & ~cellsCD) << 1) | kings); rest !== 0; rest &= rest - 1) {
      const spot = lowestBit(rest);
      if (spot < from || spot === tail) continue;
      this.unload(cellsCD & ~(1 << spot), cellsHS, lacking - 1, isKing(spot) ? vacant - 1 : vacant, spot);
    }
    for (let rest = cellsHS & (((this.openHS & ~cellsHS) << 1) | kings); rest !== 0; rest &= rest - 1) {
      const spot = HS + lowestBit(rest);
      if (spot < from || spot === tail) continue;
      this.unload(cellsCD, cellsHS & ~(1 << spot), lacking - 1, isKing(spot) ? vacant - 1 : vacant, spot);
    }
  }
}
