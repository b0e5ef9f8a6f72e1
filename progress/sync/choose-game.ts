import { statesOf } from '../results/dailies';
import { type Ledger, resultsByGame } from '../results/ledger';
import { isWin } from '../results/result';
import { isPractice } from '../saved-game';
import { savedOf, type SharedGame } from './shared-game';
import { chosenOver, hasSeen } from './version';

export type Choice = 'mine' | 'theirs';

/** How much the player would mind losing a game, from least to most. */
const WORTH = { wonElsewhere: 0, wonOrUntouched: 1, leftElsewhere: 2, live: 3 };

function worthOf(shared: SharedGame, rival: SharedGame, ledger: Ledger): number {
  const { id, won, daily } = shared.facts;
  if (id === null || won) return WORTH.wonOrUntouched;
  const result = resultsByGame(ledger).get(id);
  // The rival is asked too, because a won game can arrive before its result.
  const isWonElsewhere =
    (result && isWin(result)) ||
    (rival.facts.won && rival.facts.id === id) ||
    (daily && statesOf(ledger.dailies).has(daily.date) && !isPractice(savedOf(shared)));
  if (isWonElsewhere) return WORTH.wonElsewhere;
  return result ? WORTH.leftElsewhere : WORTH.live;
}

/** Which game to go on with, or null if only the player can say. */
export function chooseGame(mine: SharedGame, theirs: SharedGame, ledger: Ledger): Choice | null {
  // If each has been chosen over the other, every device follows the incoming one, and so all agree.
  if (hasSeen(theirs.version, mine.version)) return 'theirs';
  if (hasSeen(mine.version, theirs.version)) return 'mine';
  if (mine.print === theirs.print) return 'theirs';

  const [myWorth, theirWorth] = [worthOf(mine, theirs, ledger), worthOf(theirs, mine, ledger)];
  if (myWorth !== theirWorth) return myWorth > theirWorth ? 'mine' : 'theirs';
  if (myWorth === WORTH.live) return null;
  return (theirs.facts.daily?.date ?? '') > (mine.facts.daily?.date ?? '') ? 'theirs' : 'mine';
}

/** The chosen game. Time and the use of hints are not moves, so they are pooled from both copies of one game. */
export function applyChoice(mine: SharedGame, theirs: SharedGame, choice: Choice): SharedGame {
  const [kept, dropped] = choice === 'mine' ? [mine, theirs] : [theirs, mine];
  const isSameState = mine.print === theirs.print;
  const isSameGame = isSameState || (mine.facts.id !== null && mine.facts.id === theirs.facts.id);
  const pooled = { ms: Math.max(mine.facts.ms, theirs.facts.ms), helped: mine.facts.helped || theirs.facts.helped };
  return {
    version: chosenOver(kept.version, dropped.version),
    facts: isSameGame ? { ...kept.facts, ...pooled } : kept.facts,
    // Their copy may be shortened.
    game: isSameState ? mine.game : kept.game,
    print: kept.print,
  };
}
