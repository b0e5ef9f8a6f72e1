import type { Position } from '@/core/position';
import { BucketQueue, EMPTY } from './bucket-queue';
import { Choices, type ChoiceVisitor } from './choices';
import type { Clearing } from './clearing';
import { RecordTable } from './record-table';
import type { Shape, Shapes } from './shapes';
import { downToLowest, HS, NO_SPOT, type Spot, wordOf } from './spots';

/** A position that a line has reached, as the start of its record. */
type Node = number;
const NO_NODE = -1;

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
 * Most of those are never needed, and so cost neither time nor memory.
 */
export class LineSearch implements ChoiceVisitor {
  private readonly nodes: RecordTable;
  private readonly choices = new Choices(this);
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
    { cells }: Position,
    private readonly shapes: Shapes,
    private readonly limit: number,
    private readonly weight: number,
    maxNodes: number,
  ) {
    this.nodes = new RecordTable(WIDTH, maxNodes);
    this.aimAt(shapes.start, 0, weight * shapes.bound(shapes.start));
    this.visit(wordOf(cells, 0), wordOf(cells, HS), 0, 0);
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
    this.shape = words[node + SHAPE];
    this.moves = words[node + MOVES];
    this.bound = this.shapes.bound(this.shape);
    this.latest = turn;
    this.earliest = turn === EXACT * this.moves + this.weight * this.bound ? 0 : turn;
    this.nextTurn = NEVER;
    const lastDump = (words[node + RUN] & 1) === 1 ? words[node + RUN] >> 1 : NO_SPOT;
    this.choices.list(this.shapes.show(this.shape), words[node + CELLS_CD], words[node + CELLS_HS], lastDump);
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
    let shape = this.shape;
    if (priority <= this.latest) {
      if (!isBase) shape = this.shapes.after(shape, head);
      bound = this.shapes.bound(shape);
      priority = EXACT * moves + this.weight * bound;
    }
    if (priority < this.earliest || moves + bound >= this.limit) return false;
    if (priority > this.latest) {
      this.nextTurn = Math.min(this.nextTurn, priority);
      return false;
    }
    this.aimAt(shape, moves, priority);
    return true;
  }

  private aimAt(shape: Shape, moves: number, priority: number): void {
    const { buriedCD, buriedHS } = this.shapes.show(shape);
    this.nextShape = shape;
    this.nextMoves = moves;
    this.nextKey = (priority << BOUND_BITS) | this.shapes.bound(shape);
    this.inPlayCD = downToLowest(buriedCD);
    this.inPlayHS = downToLowest(buriedHS);
  }

  visit(keptCD: number, keptHS: number, head: Spot, dumped: number): void {
    const cellsCD = (head < HS ? keptCD | dumped : keptCD) & this.inPlayCD;
    const cellsHS = (head < HS ? keptHS : keptHS | dumped) & this.inPlayHS;
    const found = this.nodes.find(this.nextShape, cellsCD, cellsHS);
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
