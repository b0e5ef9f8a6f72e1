import fc from 'fast-check';
import { dealPosition, MAX_DEAL } from '@/core/deal';
import { applyStep, newGame, play } from '@/core/game';
import { legalMoves } from '@/core/rules';

/**
 * Deal 2, won at its par of 14. Most tests play this deal:
 *
 *     cells  AS 5S TH JH
 *     QD QC KC 3C 4C 2C KD 5C
 *     4D JD JS 6H QS 6D 2D 9C
 *     TD JC 8C 6C 8S 4S 5D QH
 *     7S 9D KS 7C 6S 4H AC 8H
 *     AH 9S TC 2S 3S TS 9H 2H
 *     3H AD 7H 3D 5H 8D KH 7D
 */
export const WINNING_LINE = `ADf ASf 3Hc AHf KHc 3Dc 2Sf 7Dc 2Hf 3Hf 8Dc TSc 4Hf 5Hf 3Sf 4Sf 5Sf 6Sf 7Sf 8Sf 9Sf TSf
  7Cc 6Cc 6Hf 7Hf 8Hf 9Hf ACf THf JHf QHf KHf QSc 5Dt 2Df 3Df TDc 4Df 5Df 6Df 2Cf 3Cf 4Cf 7Df 8Df 9Df TDf 9Ct 5Cf 6Cf 7Cf
  TCt KSc 8Cf 9Cf TCf JCf JDf JSf QCf QDf QSf KCf KDf KSf`.split(/\s+/);

/** The same for a player with autoplay, whose first move sends the Aces up. */
export const PAR_MOVES = WINNING_LINE.filter((move) => !move.endsWith('f'));

/** With autoplay, the last of these moves loses deal 2, though legal moves remain. */
export const LOSING_LINE = ['7Hc', 'KHc', '3Dc', '9Hc', 'TCc'];

/** With autoplay, no legal move is left after these. */
export const DEAD_END = { deal: 25, line: ['3Cc', 'JDc', '9Dc', 'JSc'] };

/** The daily deal of the day before the tests' today, and a line that wins it. */
export const DAILY = {
  date: '2026-03-09',
  deal: 1276214353,
  line: `ACf 9Cc JSc 6Dt 3Dt QSt JSt 4Dt 5Hc 5Cc 8Dc QDt KDt JCc JDt 9Ct 9Cc TCc 8Hc KSt 6Dc 7Dc THt 4Sc 3Dc 4Dc 5Dc QHt 8Ht 7Ht
    7Sc TDt KHt`.split(/\s+/),
};

export const UNWINNABLE_DEAL = 465;

function randomGame(deal, choices) {
  let game = newGame(deal);
  const positions = [dealPosition(deal)];
  for (const [choice, autoplay] of choices) {
    const all = legalMoves(positions.at(-1));
    // Left to chance, the cells fill at once and no run is ever built.
    const builds = all.filter(({ to }) => to.kind !== 'cell');
    const moves = builds.length > 0 && choice % 5 > 0 ? builds : all;
    if (moves.length === 0) break;
    const step = { ...moves[choice % moves.length], autoplay };
    game = play(game, step);
    positions.push(applyStep(positions.at(-1), step));
  }
  return { game, positions };
}

/** A game of random legal moves, and every position on its way. */
export const randomGames = fc
  .tuple(
    fc.integer({ min: 1, max: MAX_DEAL }),
    fc.array(fc.tuple(fc.nat(9999), fc.boolean()), { maxLength: 40, size: 'max' }),
  )
  .map(([deal, choices]) => randomGame(deal, choices));
