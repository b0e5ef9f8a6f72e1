import type { Position } from '@/core/position';
import type { Shape, Shapes } from './bound';
import { Choices, type ChoiceVisitor } from './choices';
import type { Clearing } from './clearing';
import { RecordTable } from './record-table';
import { downToLowest, HS, runBits, type Spot, wordOf } from './spots';

const SHAPE = 0;
const CELLS_CD = 1;
const CELLS_HS = 2;
const PARENT = 3;
const MOVES = 4;
const WIDTH = 5;
const NO_NODE = -1;

export class LineSearch implements ChoiceVisitor {
  private readonly nodes: RecordTable;
  private readonly choices = new Choices(this);
  private readonly queue: number[][] = [];
  private front = 0;
  private node = NO_NODE;
  private shape: Shape = 0;
  private moves = 0;
  private goal = NO_NODE;
  private lastHead = -1;
  private next: Shape = 0;
  private liveCD = 0;
  private liveHS = 0;
  expanded = 0;

  constructor(
    position: Position,
    private readonly shapes: Shapes,
    public limit: number,
    private readonly greed: number,
    maxNodes: number,
  ) {
    this.nodes = new RecordTable(WIDTH, maxNodes);
    shapes.show(shapes.start);
    const { buriedCD, buriedHS } = shapes.tableau;
    this.reach(
      shapes.start,
      wordOf(position.cells, 0) & downToLowest(buriedCD),
      wordOf(position.cells, HS) & downToLowest(buriedHS),
      0,
    );
  }

  advance(steps: number): 'found' | 'exhausted' | 'paused' {
    const { queue, shapes } = this;
    const limit = this.limit;
    while (steps > 0) {
      if (this.front >= queue.length) return 'exhausted';
      const node = queue[this.front].pop();
      if (node === undefined) {
        this.front++;
        continue;
      }
      const { words } = this.nodes;
      this.shape = words[node + SHAPE];
      this.moves = words[node + MOVES];
      const bound = shapes.bound(this.shape);
      if (this.moves + bound >= this.limit || this.priority(this.moves, bound) !== this.front) continue;
      this.node = node;
      this.lastHead = -1;
      this.expanded++;
      steps--;
      shapes.show(this.shape);
      this.choices.list(shapes.tableau, words[node + CELLS_CD], words[node + CELLS_HS]);
      if (this.limit < limit) return 'found';
    }
    return 'paused';
  }

  private priority(moves: number, bound: number): number {
    return 4 * moves + (4 + this.greed) * bound;
  }

  visit(keptCD: number, keptHS: number, head: Spot, toCells: boolean, length: number, cost: number): void {
    if (this.moves + cost + this.shapes.bound(this.shape) - 1 >= this.limit) return;
    if (head !== this.lastHead) this.look(head);
    const dumped = toCells ? runBits(head, length) : 0;
    const cellsCD = (head < HS ? keptCD | dumped : keptCD) & this.liveCD;
    const cellsHS = (head < HS ? keptHS : keptHS | dumped) & this.liveHS;
    this.reach(this.next, cellsCD, cellsHS, this.moves + cost);
  }

  private look(head: Spot): void {
    const { shapes } = this;
    this.lastHead = head;
    shapes.show(this.shape);
    const isHead = ((head < HS ? shapes.tableau.headsCD : shapes.tableau.headsHS) & (1 << head)) !== 0;
    this.next = isHead ? shapes.after(this.shape, head) : this.shape;
    shapes.show(this.next);
    this.liveCD = downToLowest(shapes.tableau.buriedCD);
    this.liveHS = downToLowest(shapes.tableau.buriedHS);
  }

  private reach(shape: Shape, cellsCD: number, cellsHS: number, moves: number): void {
    const bound = this.shapes.bound(shape);
    if (moves + bound >= this.limit) return;
    let node = this.nodes.find(shape, cellsCD, cellsHS);
    const { words } = this.nodes;
    if (node < 0) node = ~node;
    else if (words[node + MOVES] <= moves) return;
    words[node + PARENT] = this.node;
    words[node + MOVES] = moves;
    if (bound === 0) {
      this.goal = node;
      this.limit = moves;
      return;
    }
    const priority = this.priority(moves, bound);
    while (this.queue.length <= priority) this.queue.push([]);
    this.queue[priority].push(node);
    if (priority < this.front) this.front = priority;
  }

  clearings(): Clearing[] {
    const { words } = this.nodes;
    const clearings: Clearing[] = [];
    for (let node = this.goal; words[node + PARENT] !== NO_NODE; node = words[node + PARENT]) {
      const parent = words[node + PARENT];
      let cheapest = Infinity;
      let best: Clearing | undefined;
      this.shape = words[parent + SHAPE];
      this.shapes.show(this.shape);
      new Choices({
        visit: (keptCD, keptHS, head, toCells, length, cost) => {
          this.look(head);
          const dumped = toCells ? runBits(head, length) : 0;
          const cellsCD = (head < HS ? keptCD | dumped : keptCD) & this.liveCD;
          const cellsHS = (head < HS ? keptHS : keptHS | dumped) & this.liveHS;
          if (
            cost >= cheapest ||
            this.next !== words[node + SHAPE] ||
            cellsCD !== words[node + CELLS_CD] ||
            cellsHS !== words[node + CELLS_HS]
          )
            return;
          cheapest = cost;
          best = { keptCD, keptHS, head, toCells };
        },
      }).list(this.shapes.tableau, words[parent + CELLS_CD], words[parent + CELLS_HS]);
      clearings.unshift(best!);
    }
    return clearings;
  }
}
