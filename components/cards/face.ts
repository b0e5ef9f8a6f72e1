import { ACE, rankOf, suitOf, type Card } from '@/core/cards';
import { acePip, wreath } from './ace';
import { court } from './courts';
import type { Layer } from './paints';
import { pips } from './pips';
import { RANK_GLYPHS } from './ranks';
import { pip } from './suits';

function draw(card: Card, stripOnly: boolean): Layer[] {
  const rank = rankOf(card);
  const suit = suitOf(card);
  const glyph: Layer = { paint: 'rank', d: RANK_GLYPHS[rank - 1] };
  const index = pip(suit, rank === 10 ? 46.5 : 39.5, 14.5, 22);
  if (stripOnly) return [glyph, { paint: 'ink', d: index }];
  if (rank === ACE) return [glyph, { paint: 'gold', d: wreath() }, { paint: 'ink', d: index + acePip(suit) }];
  if (rank <= 10) return [glyph, { paint: 'ink', d: index + pips(rank, suit) }];
  return [glyph, ...court(card, index)];
}

const strips: Layer[][] = [];
const faces: Layer[][] = [];

/** The paths of a card from back to front, drawn on first use. */
export const layersOf = (card: Card, stripOnly: boolean): readonly Layer[] =>
  ((stripOnly ? strips : faces)[card] ??= draw(card, stripOnly));
