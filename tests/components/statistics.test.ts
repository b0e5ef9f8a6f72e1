// @vitest-environment happy-dom
import { expect, test, vi } from 'vitest';
import { fakeBrowser } from 'wxt/testing/fake-browser';
import BackupPage from '@/components/popup/BackupPage.vue';
import ToolbarPopup from '@/components/popup/ToolbarPopup.vue';
import { LADDER_KEY } from '@/progress/ladder/format';
import { NO_LADDER } from '@/progress/ladder/ladder';
import { dealt } from '../ladder/support';
import { action, click, find, findAll, rendered, show, stat, textOf, useFakePage } from '../support/page';
import { openStores, openTab, storeOutcomes, win } from '../support/tab';

useFakePage();

const LOSS = { kind: 'loss', id: 'game-000' };
const daily = (date) => ({ ...win(0), kind: 'daily', date, late: false });
const shown = (name) => textOf(`[data-stat="${name}"]`);
const openPopup = async () => show(ToolbarPopup, await openStores());

async function askToReset() {
  await storeOutcomes([win(1)]);
  await openPopup();
  await click(find('input[value="Backup"]'));
  await click(action('reset'));
}

test('with no games there is a friendly empty state, and no figure is made up', async () => {
  await openPopup();
  expect(['played', 'won', 'streak', 'best-streak', 'daily-streak'].map(stat)).toEqual(['0', '0', '0', '0', '0']);
  expect([shown('win-rate'), textOf('.results-empty b')]).toEqual(['–', 'No games finished yet']);
});

test('a player of daily deals alone is not told that they have finished no game', async () => {
  await storeOutcomes([daily('2026-03-09')]);
  await openPopup();
  expect(textOf('.results-empty')).toBe('These figures are for regular games. Your daily deals are in the calendar.');
});

test('every figure is shown, with a picture of the recent results', async () => {
  await storeOutcomes([win(1, { ms: 60_000 }), win(2, { moves: 23 }), LOSS, win(3, { moves: 9, helped: true })]);
  await openPopup();
  const expected = {
    ...{ played: '4', won: '3', 'win-rate': '75%', streak: '1', 'best-streak': '2' },
    ...{ 'best-time': '1:00', 'average-time': '1:20', 'fewest-moves': '20', 'wins-at-par': '1', 'over-par': '+1.5' },
  };
  expect(Object.fromEntries(Object.keys(expected).map((name) => [name, shown(name)]))).toEqual(expected);
  const bars = findAll('.recent-bars [data-result]').map(({ dataset }) => dataset.result);
  expect(bars).toEqual(['won', 'won', 'lost', 'helped']);
});

test('only a spotless record reads 100%', async () => {
  await storeOutcomes([LOSS, ...Array.from({ length: 249 }, (_, index) => win(index + 1))]);
  await openPopup();
  expect(shown('win-rate')).toBe('99%');
});

test('the figures and the game in progress update live', async () => {
  const { play } = await openTab();
  await openPopup();
  expect(textOf('[data-progress]')).toBe('Ready to play');
  play('3Hc', 'KHc');
  await storeOutcomes([win(1)]);
  await rendered();
  expect([textOf('h1'), textOf('[data-progress]'), stat('won')]).toEqual(['Deal 2', '2 moves · 0:00', '1']);
});

test('the daily streak lives on while today is open, and today shows when it is done', async () => {
  await storeOutcomes(['2026-03-08', '2026-03-09'].map(daily));
  await openPopup();
  expect([stat('daily-streak'), find('[data-today]').dataset.today]).toEqual(['2', 'open']);
  await storeOutcomes([daily('2026-03-10')]);
  await rendered();
  expect([stat('daily-streak'), find('[data-today]').dataset.today]).toEqual(['3', 'solved']);
});

test('the popup covers every tab, and opening a date from it uncovers them', async () => {
  vi.spyOn(fakeBrowser.extension, 'getViews').mockReturnValue([]);
  const create = vi.spyOn(fakeBrowser.tabs, 'create').mockResolvedValue({});
  const { preferences } = await openTab();
  await openPopup();
  await click(find('[data-setting="cover"] input'));
  expect(preferences.device.covered).toBe(true);
  await click(find('[data-date="2026-03-04"]'));
  expect(create).toHaveBeenCalledWith({ url: expect.stringMatching(/\/newtab\.html#daily=2026-03-04$/) });
  expect(preferences.device.covered).toBe(false);
});

test('the backup page’s statistics lead to the ladder, as the popup’s do', async () => {
  vi.spyOn(fakeBrowser.extension, 'getViews').mockReturnValue([]);
  const create = vi.spyOn(fakeBrowser.tabs, 'create').mockResolvedValue({});
  await fakeBrowser.storage.local.set({ ladder: LADDER_KEY.make({ ...NO_LADDER, games: [dealt(NO_LADDER)] }) });
  await show(BackupPage, await openStores());
  await click(action('open-ladder'));
  expect(create).toHaveBeenCalledWith({ url: expect.stringMatching(/\/newtab\.html#ladder$/) });
});

test.each([
  ['garbage', 'could not be read'],
  [{ v: 99 }, 'newer version'],
])('results stored as %j are explained', async (results, words) => {
  await fakeBrowser.storage.local.set({ results });
  await openPopup();
  expect(textOf('[role="alert"]')).toContain(words);
});

test.each([
  ['cancel', '1'],
  ['confirm', '0'],
])('Reset asks first and offers a backup: after %s, %s played', async (answer, played) => {
  await askToReset();
  expect([stat('played'), textOf('[data-action="export-file"]')]).toEqual(['1', 'Save a backup first']);
  await click(action(answer));
  expect(stat('played')).toBe(played);
});

test('the question before a reset names all that goes back to zero', async () => {
  await askToReset();
  expect(textOf('.backup p')).toContain('Results, streaks, the ladder and solved dailies');
});

test('markup pasted as a backup code stays text, and is refused', async () => {
  await openPopup();
  await click(find('input[value="Backup"]'));
  Object.assign(find('[data-import-code]'), { value: '<i data-stray>x</i>' }).dispatchEvent(new Event('input'));
  await click(action('import-code'));
  expect([find('[data-import-status]').dataset.importStatus, find('[data-stray]')]).toEqual(['foreign', null]);
});

test('the panel says what counts, where a helped win makes the average faster than the best time', async () => {
  await storeOutcomes([win(1, { ms: 10_000, helped: true }), win(2, { ms: 90_000 })]);
  await openPopup();
  expect([shown('best-time'), shown('average-time')]).toEqual(['1:30', '0:50']);
  expect(textOf('.what-counts')).toMatch(/help count in the average time, but set no best time/);
});

test('a double-click saves one file, and a later click another', async () => {
  const download = vi.spyOn(HTMLAnchorElement.prototype, 'click').mockReturnValue();
  await askToReset();
  const saved = [];
  for (const detail of [1, 2, 1]) {
    for (const type of ['mousedown', 'click'])
      action('export-file').dispatchEvent(new MouseEvent(type, { detail, bubbles: true, cancelable: true }));
    await rendered();
    saved.push(download.mock.calls.length);
  }
  expect(saved).toEqual([1, 1, 2]);
});

test('Firefox’s popup hands the saving of a file to a tab, which saves it once', async () => {
  vi.stubEnv('FIREFOX', 'true');
  vi.spyOn(fakeBrowser.extension, 'getViews').mockReturnValue([window]);
  vi.spyOn(window, 'close').mockReturnValue();
  const create = vi.spyOn(fakeBrowser.tabs, 'create').mockResolvedValue({});
  const download = vi.spyOn(HTMLAnchorElement.prototype, 'click').mockReturnValue();
  await askToReset();
  await click(action('export-file'));
  expect(download).not.toHaveBeenCalled();

  const { search, hash } = new URL(create.mock.calls[0][0].url);
  history.replaceState(null, '', search + hash);
  await show(BackupPage, await openStores());
  expect([download.mock.calls.length, location.search, location.hash]).toEqual([1, '', '#backup']);
  expect(textOf('[data-instructions]')).toContain('downloads');
  vi.unstubAllEnvs();
});
