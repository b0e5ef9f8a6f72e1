import * as v from 'valibot';
import { DECK, suitOf } from '@/core/cards';
import { type Game, makeSteps, parseGame, type Step } from '@/core/game';
import { CELLS, COLUMNS, FOUNDATIONS, samePile } from '@/core/position';
import { makeNumbers, numbersSchema } from '../digits';
import { type SavedGame, savedGameSchema, type Slot } from '../saved-game';
import { checksumOf, presentSchema } from '../sealed';
import { shorten } from './shorten';
import { type Version, versionSchema } from './version';

export type GameFacts = Omit<SavedGame, 'deal' | 'line' | 'cursor'>;

/** A game as it travels between devices. Its `ms` takes in the time that ran after the last move. */
export interface SharedGame {
  readonly version: Version;
  readonly facts: GameFacts;
  readonly game: Game;
  /** Equal for two copies that differ only in time, in the use of hints, or in that one is shortened. */
  readonly print: string;
}

export const factsOf = ({ id, ms, helped, won, lastWon, daily }: GameFacts): GameFacts => ({
  id,
  ms,
  helped,
  won,
  lastWon,
  daily,
});

export const savedOf = ({ facts, game }: Pick<SharedGame, 'facts' | 'game'>): SavedGame => ({
  ...facts,
  deal: game.deal,
  line: makeSteps(game.steps),
  cursor: game.cursor,
});

export const printOf = (facts: GameFacts, game: Game): string =>
  checksumOf(savedOf({ facts: { ...facts, ms: 0, helped: false }, game: shorten(game) }));

/** Target 0 is the card's own foundation. */
const TARGETS = [null, ...CELLS, ...COLUMNS];

function packStep({ card, to, autoplay }: Step): number {
  const target = to.kind === 'foundation' ? 0 : TARGETS.findIndex((pile) => pile && samePile(pile, to));
  return (card * TARGETS.length + target) * 2 + Number(autoplay);
}

function unpackStep(code: number): Step {
  const card = Math.floor(code / 2 / TARGETS.length);
  return { card, to: TARGETS[(code >> 1) % TARGETS.length] ?? FOUNDATIONS[suitOf(card)], autoplay: code % 2 === 1 };
}

export const makeSharedGame = ({ version, facts, game }: SharedGame): unknown => ({
  ...facts,
  version,
  deal: game.deal,
  steps: makeNumbers(game.steps.map(packStep)),
  cursor: game.cursor,
});

export const sharedGameSchema = v.pipe(
  v.object({
    ...v.omit(savedGameSchema, ['line']).entries,
    version: versionSchema,
    steps: v.pipe(
      numbersSchema,
      v.everyItem((code) => code < DECK.length * TARGETS.length * 2),
    ),
  }),
  v.transform(({ version, deal, steps, cursor, ...facts }): SharedGame | null => {
    const game = parseGame(deal, makeSteps(steps.map(unpackStep)), cursor);
    return game && { version, facts, game, print: printOf(facts, game) };
  }),
  presentSchema<SharedGame>(),
);

export const belongsIn = (slot: Slot, { facts }: SharedGame): boolean => (slot === 'daily') === (facts.daily !== null);
