// @vitest-environment happy-dom
import { describe, expect, test, vi } from 'vitest';
import { fakeBrowser } from 'wxt/testing/fake-browser';
import { dealPosition } from '@/core/deal';
import { applyStep, moveCountOf } from '@/core/game';
import { makeMove } from '@/core/notation';
import { applyMove, legalMoves } from '@/core/rules';
import { gameAfter } from '@/scripts/drive/saves';
import { numberedPuzzle } from '@/solver/puzzle-series';
import { shortestLine } from '@/solver/solve';
import { routes } from '@/stores/routes';
import { DEAD_END, LOSING_LINE, PAR_MOVES } from '../support/games';
import {
  action,
  announced,
  cardNamed,
  click,
  eventually,
  find,
  findAll,
  openPage,
  pileOf,
  press,
  rendered,
  stat,
  status,
  textOf,
  useFakePage,
} from '../support/page';
import { figures, releaseReplies, setVisibility, storeGame, worker } from '../support/tab';

useFakePage();

const counted = (line) => line.filter((move) => !move.endsWith('f'));
const arrows = () => findAll('[data-arrow]').map(({ dataset }) => `${dataset.arrow} ${dataset.tone}`);
const costs = () => findAll('[data-review-move]').map(({ dataset }) => dataset.cost);
const panel = () => textOf('[data-side]');

/** Deal 2, with two moves from cell to cell after the first. */
function wastefulWin() {
  const par = gameAfter(2, PAR_MOVES);
  const [first, ...rest] = par.steps;
  const jack = { ...first, card: applyStep(dealPosition(2), first).cells[3] };
  const steps = [first, ...[7, 3].map((index) => ({ ...jack, to: { kind: 'cell', index } })), ...rest];
  return { deal: 2, steps, cursor: steps.length };
}

/** The strip draws its moves and their costs a frame after the rest of the panel. */
async function stripDrawn() {
  await new Promise(requestAnimationFrame);
  await rendered();
}

async function review(game) {
  const tab = await openPage();
  await routes.review(game);
  await eventually(() => expect(find('[data-outcome]:not([data-outcome="working"])')).not.toBeNull());
  await stripDrawn();
  return tab;
}

describe('the lesson', () => {
  test.each([true, false])('is played by a click on each card, with autoplay %s, and saves no game', async (isOn) => {
    const { board, game, preferences } = await openPage();
    await preferences.setSetting('autoplay', isOn);
    const before = game.saved;
    await click(action('lesson'));

    const topics = [];
    while (arrows().length > 0) {
      topics.push(find('[data-topic]').dataset.topic);
      await click(cardNamed(arrows()[0].slice(0, 2)));
    }
    expect(topics).toEqual(['foundation', 'cell', 'build', 'king', 'run']);
    expect(shortestLine(board.position)).toMatchObject({ count: 2, proven: true });
    expect(stat('par')).toBe('2');
    for (const name of ['6D', 'TC']) await click(cardNamed(name));
    if (!isOn) await click(action('finish'));
    expect(panel()).toContain('Won at par');
    expect(find('[data-win]')).toBeNull();

    await click(action('end-lesson'));
    expect([find('[data-side]'), game.saved, (await figures()).played]).toEqual([null, before, 0]);
    expect(action('lesson')).toBeNull();
  });

  test('tells of the second click to a player who picks cards up by clicking', async () => {
    const { preferences } = await openPage();
    await routes.lesson();
    await rendered();
    expect(panel()).toContain('Click the Ace of Spades, or drag it');
    await preferences.setSetting('clickToPlace', true);
    await rendered();
    expect(panel()).toContain('Click the Ace of Spades, and then its foundation.');
  });

  test('takes another move back, agrees with the hint, and ends with Esc', async () => {
    const { game, hints } = await openPage();
    await routes.lesson();
    await rendered();
    await click(cardNamed('AS'));
    await click(cardNamed('KS'));
    expect([pileOf('KS'), panel()]).toEqual(['column-5', expect.stringContaining('follow the arrow')]);
    await hints.pressHint();
    expect(makeMove(hints.hint)).toBe('9Hc');
    await press('Escape');
    expect([find('[data-side]'), game.saved.helped]).toEqual([null, false]);
  });
});

describe('a review', () => {
  test('shows the board and the moves at once, and the costs when they come', async () => {
    await openPage();
    worker.held = [];
    await routes.review(wastefulWin());
    await rendered();
    await stripDrawn();
    expect([pileOf('3H'), costs()]).toEqual(['column-1', Array(16).fill(undefined)]);
    expect(find('[data-side] progress')).not.toBeNull();
    await releaseReplies();
    await eventually(() => expect(textOf('[data-outcome]')).toBe('2 moves over par'));
    await stripDrawn();
    expect(costs()).toEqual(['0', '1', '1', ...Array(13).fill('0')]);
  });

  test('that takes long shows the costs found so far, a few times a second', async () => {
    await openPage();
    worker.held = [];
    // The worker then replies after each step of its work.
    let now = 0;
    vi.spyOn(performance, 'now').mockImplementation(() => (now += 1000));
    await routes.review(wastefulWin());
    await eventually(() => expect(worker.held.length).toBeGreaterThan(20));
    const known = () => costs().filter(Boolean).length;

    for (const deliver of worker.held.splice(0, 20)) deliver();
    await rendered();
    await stripDrawn();
    expect(known()).toBe(0);
    await vi.advanceTimersByTimeAsync(250);
    await eventually(() => expect(known()).toBeGreaterThan(0));
    expect([known() < 16, find('[data-outcome]').dataset.outcome]).toEqual([true, 'working']);

    await releaseReplies();
    await eventually(() => expect(known()).toBe(16));
  });

  test('goes on after the tab was hidden in the middle of it', async () => {
    await openPage();
    worker.held = [];
    await routes.review(wastefulWin());
    await rendered();
    await setVisibility('hidden');
    await releaseReplies();
    await setVisibility('visible');
    await eventually(() => expect(textOf('[data-outcome]')).toBe('2 moves over par'));
  });

  test('names the losing move, and sets a move that wins beside it', async () => {
    const lost = gameAfter(2, [...LOSING_LINE]);
    const { board } = await review(lost);
    expect([textOf('[data-outcome]'), costs().at(-1)]).toEqual(['Lost at move 5', 'lost']);
    await click(findAll('[data-review-move]').at(-1));
    expect(board.position).toEqual(lost.steps.slice(0, -1).reduce(applyStep, dealPosition(2)));
    const [played, better] = arrows();
    expect(played).toBe('TCc lost');
    const move = legalMoves(board.position).find((each) => `${makeMove(each)} best` === better);
    expect(shortestLine(applyMove(board.position, move)).count).toBe(shortestLine(board.position).count - 1);
  });

  test('gives a better move no credit for a card that could go up already', async () => {
    // The Ace of Diamonds is free from the start, and the best line begins with two cards from cells.
    await review(gameAfter(43, [], false));
    expect(textOf('.review-reason')).toBe('It lets the Four of Clubs go on the Five of Clubs in 2 moves.');
  });

  test('sends a card that could have gone up to its foundation, as the takeaway does', async () => {
    await review(gameAfter(43, ['ADc'], false));
    expect(arrows()).toEqual(['ADc wasted', 'ADf best']);
    expect(textOf('[data-takeaway]')).toContain('better was Ace of Diamonds to Diamonds foundation');
  });

  test('steps by keys, goes round the mistakes, and takes no move', async () => {
    const { board } = await review(wastefulWin());
    const places = [];
    for (const key of ['m', 'm', 'm', 'ArrowRight', 'End', 'ArrowLeft', 'Home', '1', 'z', 'y']) {
      await press(key);
      places.push(board.moveCount);
    }
    expect(places).toEqual([1, 2, 1, 2, 16, 15, 0, 0, 0, 0]);
  });

  test('a retry has its own par, says how it went, and leaves the game in progress alone', async () => {
    const { board, play } = await review(wastefulWin());
    const set = vi.spyOn(fakeBrowser.storage.local, 'set');
    await click(action('next-mistake'));
    await click(action('retry'));
    expect([stat('moves'), stat('par')]).toEqual(['0', '13']);
    play(...PAR_MOVES.slice(1));
    await rendered();
    expect(panel()).toMatch(/Won at par.*2 moves fewer than in the game/);
    await click(action('back-to-review'));
    expect(find('[aria-current]').dataset.reviewMove).toBe('2');
    await click(action('back-to-game'));
    expect([board.moveCount, set.mock.calls]).toEqual([0, []]);
  });

  test('a retry that Esc has left is resumed at its own move, until it is won', async () => {
    const { play } = await review(wastefulWin());
    await click(action('retry'));
    play(PAR_MOVES[0]);
    await press('Escape');
    await press('ArrowRight');
    expect(textOf('[data-action="retry"]')).toBe('Retry from here');
    await press('ArrowLeft');
    expect(textOf('[data-action="retry"]')).toBe('Resume the retry');
    await click(action('retry'));
    expect(stat('moves')).toBe('1');
    play(...PAR_MOVES.slice(1));
    await press('Escape');
    await click(action('retry'));
    expect(stat('moves')).toBe('0');
  });

  test('a retry that is lost can be rewound, which counts as help there and not in the game', async () => {
    const { game, hints, play } = await review(gameAfter(2, LOSING_LINE));
    await press('ArrowRight');
    await click(action('retry'));
    play(...LOSING_LINE.slice(1));
    await hints.pressHint();
    await rendered();
    await click(action('rewind'));
    await eventually(() => expect([stat('moves'), arrows()]).toEqual(['3', ['TCc lost']]));
    for (let press = 0; press < 200; press++) await hints.pressHint();
    await rendered();
    expect([panel(), game.saved.helped]).toEqual([expect.stringContaining('Played with help'), false]);
  });

  test('is offered for a game that was given up in a dead end', async () => {
    await storeGame({ deal: DEAD_END.deal });
    const { play } = await openPage();
    play(...DEAD_END.line);
    await rendered();
    await click(action('give-up'));
    await click(action('confirm'));
    await click(action('review'));
    await eventually(() => expect(costs()).toContain('lost'));
    expect([costs().length, find('[data-board]').dataset.deal]).toEqual([4, String(DEAD_END.deal)]);
  });

  test('of a deal that cannot be won blames no move', async () => {
    const [move] = legalMoves(dealPosition(465)).filter(({ to }) => to.kind === 'cell');
    await review(gameAfter(465, [makeMove(move)]));
    expect([textOf('[data-outcome]'), costs()]).toEqual(['This deal cannot be won', [undefined]]);
  });

  test('of a long game comes to hold every move', async () => {
    const { steps } = wastefulWin();
    const long = [steps[0], ...Array(130).fill(steps.slice(1, 3)).flat(), ...steps.slice(3)];
    const game = { deal: 2, steps: long, cursor: long.length };
    await review(game);
    await eventually(() => expect(costs().filter(Boolean)).toHaveLength(moveCountOf(game)));
    expect(costs().reduce((sum, cost) => sum + Number(cost), 0)).toBe(260);

    await click(findAll('[data-review-move]')[200]);
    await click(action('retry'));
    const scroll = vi.spyOn(Element.prototype, 'scrollIntoView');
    await click(action('back-to-review'));
    await eventually(() => expect(scroll.mock.contexts.at(-1)?.dataset.reviewMove).toBe('201'));
  });
});

test('a hint gives its reason, and a rewind names and shows the losing move', async () => {
  const { hints, play } = await openPage();
  await hints.pressHint();
  await rendered();
  expect(status()).toContain('A foundation move is free');
  play(...LOSING_LINE);
  await hints.rewind();
  await rendered();
  expect([status(), arrows()]).toEqual([expect.stringMatching(/^Move 5 lost the game: Ten of Clubs/), ['TCc lost']]);
});

describe('a puzzle', () => {
  const { par, line, position } = numberedPuzzle(7);
  const wrongIn = (start, count) =>
    legalMoves(start).find((move) => {
      const after = shortestLine(applyMove(start, move));
      return move.to.kind !== 'foundation' && (after.verdict !== 'winnable' || after.count >= count);
    });

  test('tells a wrong move, takes it back, and counts once when solved', async () => {
    const { board, play } = await openPage();
    for (let round = 0; round < 2; round++) {
      await routes.puzzle(7);
      await rendered();
      expect([find('[data-board]').dataset.puzzle, stat('par')]).toEqual(['7', String(par)]);
      board.play(wrongIn(position, par));
      await eventually(() => expect(textOf('[data-wrong]')).toMatch(/^Not that one/));
      await click(action('take-back'));
      expect([board.position, find('[data-wrong]')]).toEqual([position, null]);
      play(...counted(line));
      await eventually(() => expect([find('[data-solved]') !== null, stat('puzzles-solved')]).toEqual([true, '1']));
    }
    await click(action('next-puzzle'));
    await eventually(() => expect(find('[data-board]').dataset.puzzle).toBe('8'));
    expect((await figures()).played).toBe(0);
  });

  test.each(['take-back', 'undo', 'restart'])('forgets a wrong move at once on %s', async (name) => {
    const { board, play } = await openPage();
    await routes.puzzle(7);
    play(counted(line)[0]);
    await eventually(() => expect(panel()).toContain('Right.'));
    board.play(wrongIn(board.position, par - 1));
    await eventually(() => expect(find('[data-wrong]')).not.toBeNull());
    worker.held = [];
    await click(action(name));
    expect([find('[data-wrong]'), status(), announced()]).toEqual([null, '', expect.stringMatching(/undone|start/)]);
  });

  test('solved after a hint says so, and does not count', async () => {
    const { hints, play } = await openPage();
    await routes.puzzle(7);
    await hints.pressHint();
    play(...counted(line));
    await eventually(() => expect(textOf('[data-solved]')).toContain('Solved with a hint'));
    expect(stat('puzzles-solved')).toBe('0');
  });

  test('that is slow to make shows a sign of work, and its link does not keep the page waiting', async () => {
    const { followLink } = await openPage();
    worker.held = [];
    const linked = vi.fn();
    followLink('#puzzle=7').then(linked);
    await eventually(() => expect([status(), linked.mock.calls.length]).toEqual(['Making the puzzle…', 1]));
    await releaseReplies();
    await eventually(() => expect([status(), find('[data-board]').dataset.puzzle]).toEqual(['', '7']));
  });

  test('comes from the mistakes of a review, and one best move solves it for good', async () => {
    const { play } = await review(wastefulWin());
    await click(action('puzzle'));
    await eventually(() => expect(textOf('[data-action="own-puzzle"]')).toBe('From your games (2)'));
    await click(action('own-puzzle'));
    expect([panel(), stat('par')]).toEqual([expect.stringContaining('Your deal 2, move 3'), '13']);
    play(PAR_MOVES[1]);
    await eventually(() => expect(stat('puzzles-solved')).toBe('1'));

    await routes.review(wastefulWin());
    await eventually(() => expect(textOf('[data-outcome]')).toBe('2 moves over par'));
    await routes.puzzle();
    await rendered();
    expect(textOf('[data-action="own-puzzle"]')).toBe('From your games (1)');
  });
});
