import type { Position } from '@/core/position';
import { BucketQueue, EMPTY } from './bucket-queue';
import { Choices, type ChoiceVisitor } from './choices';
import type { Clearing } from './clearing';
import { ANYWHERE, type Focus, FOCUS_BITS } from './focus';
import { RecordTable } from './record-table';
import type { Shape, Shapes } from './shapes';
import { HS, type Spot, wordOf } from './spots';
import { Tableau } from './tableau';

/** A position that a line has reached, as the start of its record. */
type Node = number;
const NO_NODE = -1;

/** The shape, and in the lowest bits the focus. */
const SHAPE = 0;
const CELLS_CD = 1;
const CELLS_HS = 2;
const MOVES = 3;
const PARENT = 4;
const KEPT_CD = 5;
const KEPT_HS = 6;
/** Twice the head of the run that was cleared, plus one if it went to the cells. */
const RUN = 7;
const WIDTH = 8;

/** What a move adds to a priority. With the same weight on the bound, the first line found is a shortest one. */
export const EXACT = 4;
const NEVER = 1 << 20;
/** A queue key is a priority and then a bound, so that of equals the node nearest to a win goes first. */
const BOUND_BITS = 6;

/**
 * A best-first search for a line of fewer than `limit` moves. A `weight` above `EXACT` trusts the bound more than it
 * deserves, which finds a longer line much sooner.
 *
 * An expansion makes only the successors whose turn has come, and queues the node again for the next of the others.
 * Those that are never needed cost neither time nor memory.
 */
export class LineSearch implements ChoiceVisitor {
  private readonly nodes: RecordTable;
  private readonly tableau = new Tableau();
  private readonly choices = new Choices(this.tableau, this);
  private readonly queue = new BucketQueue();
  private goal = NO_NODE;

  // The expansion under way, which makes the successors with priorities from `earliest` to `latest`.
  private node = NO_NODE;
  private shape: Shape = 0;
  private moves = 0;
  private bound = 0;
  private earliest = 0;
  private latest = 0;
  private nextTurn = NEVER;

  // What the successors that were last asked about have in common.
  private nextShape: Shape = 0;
  private nextMoves = 0;
  private nextKey = 0;
  private inPlayCD = 0;
  private inPlayHS = 0;

  constructor(
    position: Position,
    private readonly shapes: Shapes,
    private readonly limit: number,
    private readonly weight: number,
    maxNodes: number,
  ) {
    this.nodes = new RecordTable(WIDTH, maxNodes);
    this.aimAt(shapes.start, 0, weight * shapes.bound(shapes.start));
    this.tableau.load(position);
    this.visit(wordOf(position.cells, 0), wordOf(position.cells, HS), 0, 0, ANYWHERE);
  }

  /** Makes up to `steps` expansions. Gives the line once it is found, and null once there is nothing left to try. */
  advance(steps: number): Clearing[] | null | 'paused' {
    while (this.goal === NO_NODE) {
      if (steps-- === 0) return 'paused';
      const node = this.queue.pop();
      if (node === EMPTY) return null;
      this.expand(node, this.queue.front >> BOUND_BITS);
    }
    return this.pathTo(this.goal);
  }

  private expand(node: Node, turn: number): void {
    const { words } = this.nodes;
    this.node = node;
    this.shape = words[node + SHAPE] >> FOCUS_BITS;
    this.moves = words[node + MOVES];
    this.bound = this.shapes.bound(this.shape);
    this.latest = turn;
    this.earliest = turn === EXACT * this.moves + this.weight * this.bound ? 0 : turn;
    this.nextTurn = NEVER;
    this.shapes.show(this.shape, this.tableau);
    this.choices.list(words[node + CELLS_CD], words[node + CELLS_HS], words[node + SHAPE] & ((1 << FOCUS_BITS) - 1));
    if (this.nextTurn !== NEVER) this.queue.push((this.nextTurn << BOUND_BITS) | this.bound, node);
  }

  affords(cost: number): boolean {
    const priority = EXACT * (this.moves + cost) + this.weight * (this.bound - 1);
    if (priority > this.latest) this.nextTurn = Math.min(this.nextTurn, priority);
    return priority <= this.latest;
  }

  wants(head: Spot, isBase: boolean, cost: number): boolean {
    const moves = this.moves + cost;
    // The bound falls by one or stays, so the next shape is often not needed yet, or no longer.
    let bound = this.bound - 1;
    let priority = EXACT * moves + this.weight * bound;
    if (priority + this.weight < this.earliest) return false;
    if (priority <= this.latest && (isBase || this.shapes.gain(this.shape, head) === 0)) {
      bound++;
      priority += this.weight;
    }
    if (priority < this.earliest || moves + bound >= this.limit) return false;
    if (priority > this.latest) {
      this.nextTurn = Math.min(this.nextTurn, priority);
      return false;
    }
    this.aimAt(isBase ? this.shape : this.shapes.after(this.shape, head), moves, priority);
    return true;
  }

  private aimAt(shape: Shape, moves: number, priority: number): void {
    this.nextShape = shape;
    this.nextMoves = moves;
    this.nextKey = (priority << BOUND_BITS) | this.shapes.bound(shape);
    this.inPlayCD = this.shapes.inPlayCD(shape);
    this.inPlayHS = this.shapes.inPlayHS(shape);
  }

  visit(keptCD: number, keptHS: number, head: Spot, dumped: number, focus: Focus): void {
    const cellsCD = (head < HS ? keptCD | dumped : keptCD) & this.inPlayCD;
    const cellsHS = (head < HS ? keptHS : keptHS | dumped) & this.inPlayHS;
    const found = this.nodes.find((this.nextShape << FOCUS_BITS) | focus, cellsCD, cellsHS);
    // In an exact search priorities never fall, so the first line to reach a position is a shortest one.
    if (found >= 0) return;
    const node = ~found;
    const { words } = this.nodes;
    words[node + MOVES] = this.nextMoves;
    words[node + PARENT] = this.node;
    words[node + KEPT_CD] = keptCD;
    words[node + KEPT_HS] = keptHS;
    words[node + RUN] = 2 * head + (dumped === 0 ? 0 : 1);
    if ((this.inPlayCD | this.inPlayHS) === 0) this.goal = node;
    else this.queue.push(this.nextKey, node);
  }

  private pathTo(last: Node): Clearing[] {
    const { words } = this.nodes;
    const path: Clearing[] = [];
    for (let node = last; words[node + PARENT] !== NO_NODE; node = words[node + PARENT]) {
      const run = words[node + RUN];
      path.push({
        keptCD: words[node + KEPT_CD],
        keptHS: words[node + KEPT_HS],
        head: run >> 1,
        toCells: (run & 1) === 1,
      });
    }
    return path.reverse();
  }
}
