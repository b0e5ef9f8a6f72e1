import { parseCard, rankOf, suitOf } from '@/core/cards';
import { type Game, makeSteps, newGame, play, positionOf } from '@/core/game';
import { parseMove } from '@/core/notation';
import type { Position } from '@/core/position';
import { randomId } from '@/progress/random-id';
import { gameKey, makeGameRecord, type SavedGame } from '@/progress/saved-game';
import { makeSettingsRecord, type Settings, SETTINGS_KEY } from '@/progress/settings';
import type { Items } from '@/progress/stored';

/** Whether a move of a written line is a foundation move that autoplay has already made. */
export function isAlreadyUp(position: Position, move: string): boolean {
  const card = parseCard(move.slice(0, -1));
  return move.endsWith('f') && card !== null && rankOf(card) <= position.foundations[suitOf(card)];
}

/** The game of a player who has made these moves, written as `6Dc`. */
export function gameAfter(deal: number, line: readonly string[], autoplay = true): Game {
  return line.reduce((game, text) => {
    const position = positionOf(game);
    if (isAlreadyUp(position, text)) return game;
    const move = parseMove(position, text);
    if (!move) throw new Error(`${text} is not legal after step ${game.cursor} of deal ${deal}`);
    return play(game, { ...move, autoplay });
  }, newGame(deal));
}

/** The storage items that hold a game. One with `daily` goes to the daily slot. */
export function savedGameItems(game: Game, overrides: Partial<SavedGame> = {}): Items {
  const saved: SavedGame = {
    id: game.steps.length > 0 ? randomId() : null,
    deal: game.deal,
    line: makeSteps(game.steps),
    cursor: game.cursor,
    ms: game.cursor * 4000,
    helped: false,
    won: false,
    lastWon: null,
    daily: null,
    ...overrides,
  };
  return { [gameKey(saved.daily ? 'daily' : 'regular')]: makeGameRecord(randomId(), saved) };
}

export function settingsItems(settings: Partial<Settings>): Items {
  const changes = Object.entries(settings).map(([name, value]) => [name, { value, at: Date.now() }]);
  return { [SETTINGS_KEY]: makeSettingsRecord(Object.fromEntries(changes)) };
}
