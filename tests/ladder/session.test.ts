// @vitest-environment happy-dom
import { describe, expect, test, vi } from 'vitest';
import { fakeBrowser } from 'wxt/testing/fake-browser';
import { LADDER_KEY } from '@/progress/ladder/format';
import { NO_LADDER } from '@/progress/ladder/ladder';
import { useLadder } from '@/stores/ladder';
import { routes } from '@/stores/routes';
import { useStall } from '@/stores/stall';
import { DEAD_END, PAR_MOVES } from '../support/games';
import {
  action,
  cardNamed,
  click,
  eventually,
  find,
  findAll,
  marked,
  openPage,
  pileOf,
  press,
  rendered,
  stat,
  status,
  useFakePage,
} from '../support/page';
import { figures, openTab, settle } from '../support/tab';
import { dealt } from './support';

useFakePage();

/** The ladder after so many wins, with a known deal waiting. */
async function openLadder(wins = 0, deal = 2) {
  const win = (_, i) => ({ id: `win-${1000 + i}`, at: i + 1, rung: 5, ending: 'won', round: 0 });
  const climbed = { ...NO_LADDER, results: Array.from({ length: wins }, win) };
  await fakeBrowser.storage.local.set({
    ladder: LADDER_KEY.make({ ...climbed, games: [{ ...dealt(climbed), deal }] }),
  });
  const tab = await openPage();
  await tab.followLink('#ladder');
  await rendered();
  return tab;
}

const ending = () => find('[data-ending]')?.dataset.ending;

test('is not in the statistics until it has been opened, which the deal box offers', async () => {
  const { page } = await openPage();
  const showsInStatistics = async () => {
    page.dialog = 'statistics';
    await eventually(() => expect(stat('streak')).toBe('0'));
    return find('dialog [data-stat="rung"]') !== null;
  };
  expect(await showsInStatistics()).toBe(false);
  page.dialog = 'deal';
  await eventually(() => expect(action('ladder')).not.toBeNull());
  await click(action('ladder'));
  await eventually(() => expect(stat('rung')).toBe('1'));
  expect(await showsInStatistics()).toBe(true);
});

test('is no reason to say that no game has been finished', async () => {
  const { page } = await openLadder(2);
  page.dialog = 'statistics';
  await eventually(() => expect(find('.results-empty b')?.textContent).toBe('Regular games'));
  expect(find('.results-empty p').textContent).toBe('No such games yet.');
});

test('keeps the offer for a stalled game unseen and unspent until the player is back at that game', async () => {
  const { play, board, page, preferences } = await openLadder();
  board.backToGame();
  play('3Hc');
  await routes.link('#ladder');
  vi.setSystemTime(Date.now() + 10 * 86_400_000);
  page.refreshToday();
  await rendered();
  const stall = useStall();
  await settle();
  expect([board.session.name, stall.isOffered, preferences.device.stalls]).toEqual(['ladder', false, {}]);
  board.backToGame();
  await eventually(() => expect(find('[data-stall-offer]')).not.toBeNull());
  await routes.link('#ladder');
  await rendered();
  expect(find('[data-stall-offer]')).toBeNull();
});

test('offers no undo, hint, restart, other deal or verdict, by button or key', async () => {
  const { play, preferences, solver } = await openLadder();
  solver.start();
  await preferences.setSetting('liveVerdict', true);
  play('3Hc');
  for (const key of 'zyhhrnd') await press(key);
  await press('z', { ctrlKey: true });
  expect([stat('moves'), find('[data-side]').dataset.side]).toEqual(['1', 'ladder']);
  expect(['undo', 'hint', 'restart', 'rewind', 'new-game', 'choose-deal', 'review'].filter(action)).toEqual([]);
  expect(findAll('[data-hint], [data-verdict], dialog')).toEqual([]);
});

test('climbs with the third win, deals with a cell fewer, and leaves the statistics alone', async () => {
  const { play } = await openLadder(2);
  play(...PAR_MOVES);
  await rendered();
  expect([ending(), stat('rung'), stat('ladder-run'), (await figures()).played]).toEqual(['won', '2', '3', 0]);
  await click(action('next-deal'));
  await eventually(() => expect(find('[data-board]').dataset.cells).toBe('7'));
  expect([findAll('[data-slot^="cell"]').length, stat('moves'), ending()]).toEqual([7, '0', undefined]);
});

test('asks before giving up, which costs a rung even before the first move', async () => {
  await openLadder(6);
  for (const [answer, rung] of Object.entries({ cancel: '3', confirm: '2' })) {
    await click(action('give-up'));
    await click(action(answer));
    expect(stat('rung')).toBe(rung);
  }
  await click(action('review'));
  expect([find('[data-side]').dataset.side, find('[data-board]').dataset.cells]).toEqual(['review', '6']);
});

test('a card in hand is put back when the game is given up', async () => {
  await openLadder();
  await click(cardNamed('3H'));
  await click(action('give-up'));
  await click(action('confirm'));
  expect([ending(), marked('held'), marked('target'), status()]).toEqual(['lost', [], [], '']);
});

test.each(['#deal=2', '#settings'])('the question before giving up gives way to %s', async (hash) => {
  const { followLink, play } = await openPage();
  play('3Hc');
  await followLink('#ladder');
  await eventually(() => expect(action('give-up')).not.toBeNull());
  await click(action('give-up'));
  await followLink(hash);
  await eventually(() =>
    expect(findAll('dialog h2').map((title) => title.textContent)).toEqual([expect.not.stringContaining('Give up')]),
  );
});

describe('a slip of the hand', () => {
  test('only picks a card up: no click, double click or single key plays to a cell', async () => {
    await openLadder();
    await click(cardNamed('3H'));
    expect([marked('held'), stat('moves')]).toEqual([['3H'], '0']);
    await click(cardNamed('3H'));
    expect([marked('held'), status()]).toEqual([[], '']);
    for (const [key, code] of [['1', 'Digit1'], ['Enter'], ['c']]) {
      await press(key, { code: code ?? '' });
      expect([marked('held'), stat('moves')]).toEqual([['3H'], '0']);
      await press('Escape');
    }
    await click(cardNamed('3H'));
    await click(find('[data-slot="cell-7"]'));
    expect(pileOf('3H')).toBe('cell-7');
  });

  test('does not end the game, but a confirmed move that leaves no other does', async () => {
    const { play } = await openLadder(0, DEAD_END.deal);
    play(...DEAD_END.line.slice(0, -1));
    await rendered();
    await click(cardNamed('JS'));
    expect([status(), ending()]).toEqual([expect.stringContaining('leave no move'), undefined]);
    await click(find('.slot-cell[data-mark="target"]'));
    expect([ending(), action('stuck-undo'), action('give-up')]).toEqual(['lost', null, null]);
  });
});

test('is one game in two tabs, and its end in one ends it in the other', async () => {
  const first = await openLadder();
  const second = await openTab();
  await second.followLink('#ladder');
  first.play('3Hc');
  await settle();
  expect(second.board.position).toEqual(first.board.position);
  first.board.session.giveUp();
  await settle();
  second.play('KHc');
  expect([second.board.can.move, second.board.moveCount]).toEqual([false, 1]);
});

test('has new tabs go on with it until it is left, and keeps its time', async () => {
  const { play, preferences, board, pinia } = await openLadder();
  play('3Hc');
  await vi.advanceTimersByTimeAsync(3000);
  expect(preferences.device.resumes).toBe('#ladder');
  board.backToGame();
  await settle();
  expect([preferences.device.resumes, useLadder(pinia).openGame.ms]).toEqual(['', 3000]);
});
