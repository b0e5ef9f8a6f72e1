// @vitest-environment happy-dom
import seedrandom from 'seedrandom';
import { expect, test, vi } from 'vitest';
import { fakeBrowser } from 'wxt/testing/fake-browser';
import { SUMMARY_KEY } from '@/progress/results/summary';
import { levelOf } from '@/solver/deals';
import { DAILY, UNWINNABLE_DEAL } from '../support/games';
import { openTab, useFakeBrowser } from '../support/tab';

useFakeBrowser();

test.each([
  ['a number', '#deal=200', 200],
  ['an unwinnable number as it is', `#deal=${UNWINNABLE_DEAL}`, UNWINNABLE_DEAL],
  ['a name’s first draw', '#deal=Any%20Words', 2112732309],
  ['a name’s second draw if the first, 797427239, cannot be won', '#deal=game%201599', 434686820],
  ['today’s daily', '#daily', 1270638896],
  ['a past daily', `#daily=${DAILY.date}`, DAILY.deal],
  ['today’s daily for a date yet to come', '#daily=2026-03-11', 1270638896],
  ['nothing if it is not ours', '#top', 2],
])('a link deals %s', async (_, hash, deal) => {
  const { game, followLink } = await openTab();
  await followLink(hash);
  expect(game.saved.deal).toBe(deal);
});

test.each([
  ['#deal=0', { kind: 'badLink', reason: 'range' }],
  ['#daily=2026-13-45', { kind: 'badDate' }],
  ['#daily=2026-02-30', { kind: 'badDate' }],
  ['#daily=tomorrow', { kind: 'badDate' }],
])('%s gets a message, and the game stays as it was', async (hash, notice) => {
  const { board, followLink, page, play } = await openTab();
  play('3Hc');
  await followLink(hash);
  expect(page.notice).toEqual(notice);
  expect([page.question, board.moveCount]).toEqual([null, 1]);
});

test('a link asks before it abandons a started game', async () => {
  const { game, followLink, page, play } = await openTab();
  play('3Hc');
  await followLink('#deal=200');
  expect([page.question.kind, game.saved.deal]).toEqual(['loss', 2]);
});

test('a link to the deal in progress offers a restart of the same game', async () => {
  const { board, game, followLink, page, play } = await openTab();
  play('3Hc');
  await followLink('#deal=2');
  expect([page.question.kind, board.moveCount]).toEqual(['restart', 1]);
  const { id } = game.saved;
  page.question.confirm();
  expect([game.saved.id, board.moveCount, board.canRedo]).toEqual([id, 0, true]);
});

test.each(['easy', 'medium', 'hard'])('random deals differ, and are %s when that is asked for', async (level) => {
  const { game, dealing, preferences } = await openTab();
  await preferences.setSetting('level', level);
  const deals = [1, 2, 3].map(() => {
    dealing.dealRandom();
    return game.saved.deal;
  });
  expect(deals.map((deal) => levelOf(deal))).toEqual([level, level, level]);
  expect(new Set(deals).size).toBe(3);
});

test.each([
  ['#deal=%20Any%20%20WORDS%0A', 'Any WORDS'],
  ['#deal=Ａｎｙ words', 'Ａｎｙ words'],
])('%s keeps its cards, and its name as it was typed', async (hash, name) => {
  const { game, followLink } = await openTab();
  await followLink(hash);
  expect(game.saved).toMatchObject({ deal: 2112732309, name });
});

test.each([
  [0, ['easy']],
  [4, ['easy']],
  [5, ['easy', 'hard', 'medium']],
])('after %i wins, random deals are %j', async (wins, levels) => {
  await fakeBrowser.storage.local.set({ summary: SUMMARY_KEY.make({ winStreak: 0, wins, runs: [], solved: [] }) });
  const { game, dealing } = await openTab();
  const random = seedrandom('deals');
  vi.spyOn(crypto, 'getRandomValues').mockImplementation((bytes) => bytes.map(() => random() * 256));
  const dealt = Array.from({ length: 40 }, () => (dealing.dealRandom(), levelOf(game.saved.deal)));
  expect([...new Set(dealt)].sort()).toEqual(levels);
});
