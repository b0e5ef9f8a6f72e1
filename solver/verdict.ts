import { CELL_COUNT, COLUMN_COUNT, type Position } from '@/core/position';
import type { Verdict } from './advice';
import type { Clearing } from './clearing';
import { RecordTable, TableFull } from './record-table';
import { buildOn, countBits, firstSpot, HS, isKing, KINGS, runBits, runLength, type Spot, wordOf } from './spots';
import { looseCards, Tableau } from './tableau';

const MAX_POSITIONS = 1 << 19;

// A search runs to its end in one call, so all can share these, and none pays for allocation.
const tableau = new Tableau();
const seen = new RecordTable(3, MAX_POSITIONS);
let cellLimit = CELL_COUNT;
/** The winning clearings, last first, if they were asked for. */
let trail: Clearing[] | null = null;

/** Whether a position can be won with `cells` cells. If it can, the way is added to `clearings`. */
export function findVerdict(position: Position, cells = CELL_COUNT, clearings: Clearing[] | null = null): Verdict {
  tableau.load(position);
  cellLimit = cells;
  trail = clearings;
  try {
    const wins = search(wordOf(position.cells, 0) & KINGS, wordOf(position.cells, HS) & KINGS);
    clearings?.reverse();
    return wins ? 'winnable' : 'unwinnable';
  } catch (error) {
    if (error instanceof TableFull) return 'unknown';
    throw error;
  } finally {
    seen.reset();
  }
}

function search(parkedCD: number, parkedHS: number): boolean {
  if (tableau.isWon) return true;
  const { headsCD, headsHS, buriedCD, buriedHS } = tableau;
  const looseCD = looseCards(headsCD, buriedCD);
  const looseHS = looseCards(headsHS, buriedHS);
  parkedCD &= looseCD;
  parkedHS &= looseHS;
  let vacant =
    COLUMN_COUNT -
    countBits(headsCD | (looseCD & KINGS & ~parkedCD)) -
    countBits(headsHS | (looseHS & KINGS & ~parkedHS));
  for (; vacant > 0 && (parkedCD | parkedHS) !== 0; vacant--) {
    if (parkedCD !== 0) parkedCD &= parkedCD - 1;
    else parkedHS &= parkedHS - 1;
  }
  if (seen.find(headsCD, headsHS, parkedCD | (parkedHS << 1)) >= 0) return false;

  const basesCD = looseCD & KINGS & ~parkedCD;
  const basesHS = looseHS & KINGS & ~parkedHS;
  const builtCD = buildOn(headsCD | basesCD, looseCD);
  const builtHS = buildOn(headsHS | basesHS, looseHS);
  const keptCD = looseCD & ~builtCD & ~basesCD;
  const keptHS = looseHS & ~builtHS & ~basesHS;
  const free = cellLimit - countBits(keptCD) - countBits(keptHS);

  for (let restCD = headsCD, restHS = headsHS; (restCD | restHS) !== 0;) {
    const head = firstSpot(restCD, restHS);
    if (head < HS) restCD &= restCD - 1;
    else restHS &= restHS - 1;
    const length = runLength(head, head < HS ? builtCD : builtHS);
    const shown = head < HS ? headsCD | basesCD | builtCD : headsHS | basesHS | builtHS;
    const toCells = isKing(head) ? vacant === 0 : (shown & (1 << (head - 1))) === 0;
    if (length > (toCells ? free : free + 1)) continue;
    const parks = toCells ? (1 << head) & KINGS : 0;
    tableau.clear(head);
    if (head < HS ? search(parkedCD | parks, parkedHS) : search(parkedCD, parkedHS | parks)) {
      trail?.push({ keptCD, keptHS, head, toCells });
      return true;
    }
    tableau.set(headsCD, headsHS, buriedCD, buriedHS);
  }
  if (vacant > 0) return false;

  for (let base: Spot = 0; base < 64; base += 16) {
    if (((base < HS ? basesCD : basesHS) & (1 << base)) === 0) continue;
    const length = runLength(base, base < HS ? builtCD : builtHS);
    if (length > free) continue;
    const outCD = base < HS ? runBits(base, length) : 0;
    const outHS = base < HS ? 0 : runBits(base, length);
    for (let king: Spot = 0; king < 64; king += 16) {
      const inCD = king < HS ? 1 << king : 0;
      const inHS = king < HS ? 0 : 1 << king;
      const isHead = ((headsCD & inCD) | (headsHS & inHS)) !== 0;
      if (isHead) {
        if (runLength(king, king < HS ? builtCD : builtHS) > free - length + 1) continue;
        tableau.clear(king);
      } else if (((parkedCD & inCD) | (parkedHS & inHS)) === 0) continue;
      if (search((parkedCD | (outCD & KINGS)) & ~inCD, (parkedHS | (outHS & KINGS)) & ~inHS)) {
        if (isHead) trail?.push({ keptCD: keptCD | outCD, keptHS: keptHS | outHS, head: king, toCells: false });
        trail?.push({ keptCD, keptHS, head: base, toCells: true });
        return true;
      }
      tableau.set(headsCD, headsHS, buriedCD, buriedHS);
    }
  }
  return false;
}
