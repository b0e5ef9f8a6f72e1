// @vitest-environment happy-dom
import { describe, expect, test, vi } from 'vitest';
import { h, shallowRef, watch } from 'vue';
import { dealPosition } from '@/core/deal';
import { newGame } from '@/core/game';
import { gameAfter } from '@/scripts/drive/saves';
import { routes } from '@/stores/routes';
import { defineSession } from '@/stores/session';
import { PAR_MOVES, WINNING_LINE } from '../support/games';
import { action, click, find, findAll, openPage, press, rendered, stat, textOf, useFakePage } from '../support/page';

useFakePage();

const controls = () => findAll('.toolbar button').map(({ dataset }) => dataset.action);
const EVERYWHERE = ['puzzle', 'statistics', 'guide', 'settings'];
const PLAYING = ['undo', 'redo', 'hint', 'restart'];

async function retry() {
  await routes.review(gameAfter(2, PAR_MOVES));
  await rendered();
  await click(action('retry'));
}

describe.each([
  ['lesson', () => routes.lesson(), PLAYING],
  ['puzzle', () => routes.puzzle(7), PLAYING],
  ['retry', retry, PLAYING],
  ['review', () => routes.review(gameAfter(2, PAR_MOVES)), []],
  ['par', () => routes.parLine(dealPosition(2), WINNING_LINE), []],
])('over a game in progress, %s', (name, open, own) => {
  async function openOverGame() {
    const tab = await openPage();
    tab.play('3Hc');
    await open();
    await rendered();
    return tab;
  }

  test('has only its own controls and keys, and the game waits with its clock stopped', async () => {
    const { game } = await openOverGame();
    expect([controls(), action('choose-deal')]).toEqual([[...own, ...EVERYWHERE], null]);
    for (const key of 'ndrz') await press(key);
    await vi.advanceTimersByTimeAsync(3000);
    expect([find('[data-side]').dataset.side, find('dialog')]).toEqual([name, null]);
    await click(action('back-to-game'));
    expect([stat('moves'), stat('seconds'), game.mode]).toEqual(['1', '0', 'regular']);
    expect(controls()).toEqual([...PLAYING, 'new-game', 'daily', ...EVERYWHERE]);
  });

  test('hides the game that a new deal would lose, so the question names that one', async () => {
    const { board, followLink } = await openOverGame();
    await followLink('#deal=200');
    await rendered();
    expect(textOf('#leave-text')).toBe(
      'This is about your own game (Deal 2), not the one that you see. It will count as a loss.',
    );
    board.backToGame();
    await rendered();
    expect(textOf('#leave-text')).toBe('It will count as a loss.');
  });

  test('stays after "Keep playing", and ends once the new deal is confirmed', async () => {
    const { followLink } = await openOverGame();
    const shownAfter = async (answer) => {
      await followLink('#deal=200');
      await rendered();
      await click(action(answer));
      return find('[data-side]')?.dataset.side;
    };
    expect([await shownAfter('cancel'), await shownAfter('confirm')]).toEqual([name, undefined]);
  });
});

test.each(['#settings', '#deal=200'])('a link closes what %s left open, and shows its own', async (before) => {
  const { followLink, play } = await openPage();
  play('3Hc');
  await followLink(before);
  await rendered();
  expect(find('dialog')).not.toBeNull();
  await followLink('#puzzle=7');
  await rendered();
  expect([find('dialog'), find('[data-side]').dataset.side]).toEqual([null, 'puzzle']);
});

test('a mode that the shell has never heard of gets what it allows, and its watchers end with it', async () => {
  const { board, play } = await openPage();
  const [signal, heard] = [shallowRef(0), vi.fn()];
  const createStrict = defineSession(() => {
    const game = shallowRef(newGame(2));
    watch(signal, heard);
    const commit = (next) => (game.value = next);
    const looks = { figures: { moves: 9 }, attributes: { 'data-strict': 1 }, panel: () => h('aside') };
    return { name: 'strict', start: dealPosition(2), game, can: { move: true }, commit, ...looks };
  });
  board.open(createStrict());
  play('3Hc');
  await press('z', { ctrlKey: true });
  await press('h');
  expect([controls(), board.moveCount, stat('moves')]).toEqual([EVERYWHERE, 1, '9']);
  expect([findAll('[data-strict] ~ aside').length, find('[data-hint]')]).toEqual([1, null]);

  await click(action('back-to-game'));
  signal.value++;
  await rendered();
  expect([heard.mock.calls, board.moveCount, find('[data-strict]')]).toEqual([[], 0, null]);
});
