import { type Card, makeCard } from '@/core/cards';
import { columnFor, firstEmptyCell } from '@/core/natural-move';
import { makeMove } from '@/core/notation';
import { isWon, type Pile, type Position, stackFrom } from '@/core/position';
import { applyMove, autoplay, refusalOf } from '@/core/rules';
import type { Clearing } from './clearing';
import { cardAt, HS, spotOf } from './spots';

function isKept({ keptCD, keptHS }: Clearing, card: Card): boolean {
  const spot = spotOf(card);
  return ((spot < HS ? keptCD : keptHS) & (1 << spot)) !== 0;
}

/** Spells clearings out as moves by playing them through core, and throws unless they are legal and win. */
export function writeLine(start: Position, clearings: readonly Clearing[]): string[] {
  const line: string[] = [];
  let position = start;

  function play(card: Card, to: Pile | undefined): void {
    if (!to || refusalOf(position, { card, to }))
      throw new Error(`The solver made an illegal move with ${makeCard(card)}`);
    position = applyMove(position, { card, to });
    line.push(makeMove({ card, to }));
  }

  const build = (card: Card): void => play(card, columnFor(position, card));
  const dump = (card: Card): void => play(card, firstEmptyCell(position));

  function playFoundations(): void {
    const played = autoplay(position);
    position = played.position;
    for (const move of played.moves) line.push(makeMove(move));
  }

  playFoundations();
  for (const clearing of clearings) {
    const unloaded = position.cells.filter((card): card is Card => card !== null && !isKept(clearing, card));
    unloaded.sort((a, b) => b - a).forEach(build);
    const head = cardAt(clearing.head);
    if (clearing.toCells) [...stackFrom(position, head)].reverse().forEach(dump);
    else build(head);
    playFoundations();
  }
  if (!isWon(position)) throw new Error('The solver made a line that does not win');
  return line;
}
