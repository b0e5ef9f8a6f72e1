import { type Card, makeCard } from '@/core/cards';
import { makeMove, parseMove } from '@/core/notation';
import { isWon, type Position, stackFrom } from '@/core/position';
import { applyMove, autoplay } from '@/core/rules';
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

  function play(card: Card, pile: 'c' | 't'): void {
    const text = makeCard(card) + pile;
    const move = parseMove(position, text);
    if (!move) throw new Error(`The solver made the illegal move ${text}`);
    position = applyMove(position, move);
    line.push(text);
  }

  function playFoundations(): void {
    const played = autoplay(position);
    position = played.position;
    for (const move of played.moves) line.push(makeMove(move));
  }

  playFoundations();
  for (const clearing of clearings) {
    const unloaded = position.cells.filter((card): card is Card => card !== null && !isKept(clearing, card));
    for (const card of unloaded.sort((a, b) => b - a)) play(card, 't');
    const head = cardAt(clearing.head);
    if (clearing.toCells) for (const card of [...stackFrom(position, head)].reverse()) play(card, 'c');
    else play(head, 't');
    playFoundations();
  }
  if (!isWon(position)) throw new Error('The solver made a line that does not win');
  return line;
}
