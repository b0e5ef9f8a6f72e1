import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { positionOf } from '@/core/game';
import { gameOf } from '@/progress/games/saved-game';
import { HISTORY_KEY } from '@/progress/history/chunks';
import { readItems } from '@/progress/sync/items';
import { readFile } from '@/progress/sync/remote/files';
import type { BoardPage } from '@/scripts/drive/pointers';
import { CHROME_BUILD } from '@/scripts/setup/paths';
import { readFolder, writeFolder } from '@/scripts/release/archive';
import { isInstalled, LOGIN, startServer } from '../webdav/support/servers';
import { selfSigned, StandIn } from '../webdav/support/stand-in';
import {
  test as base,
  evaluate,
  type Evaluator,
  expect,
  type FirefoxProfile,
  gameAfter,
  historyItems,
  playMoves,
  type Profile,
  readPosition,
  readStat,
  sampleGames,
  until,
  winningLine,
} from './support';
import { violationsOf } from './support/axe';
import { SHORT_DEAL } from './support/games';
import { changeLocal } from './support/writer';

const test = base.extend<{ chromium: Profile; cleanUp: (() => unknown)[] }>({
  async cleanUp({}, use) {
    const steps: (() => unknown)[] = [];
    await use(steps);
    for (const step of steps) await step();
  },

  /** Nobody can answer a headless Chromium's prompt, so this copy holds the loopback host from the start. */
  async chromium({ launchProfile, cleanUp }, use) {
    const extension = mkdtempSync(join(tmpdir(), 'eight-off-webdav-'));
    cleanUp.push(() => rmSync(extension, { recursive: true, force: true }));
    const files = readFolder(CHROME_BUILD);
    const manifest = { ...JSON.parse(String(files.get('manifest.json'))), host_permissions: ['*://127.0.0.1/*'] };
    writeFolder(extension, new Map(files).set('manifest.json', Buffer.from(JSON.stringify(manifest))));
    const profile = await launchProfile({ extension });
    profile.faults.allow(/^request: https?:\/\/(127\.0\.0\.1|localhost):/);
    await use(profile);
  },
});

test.use({ firefoxOptions: { prefs: { 'extensions.webextOptionalPermissionPrompts': false } } });

type AnyPage = BoardPage & { click(selector: string): Promise<void>; close(): Promise<void> };

const countOf = (page: AnyPage, selector: string) =>
  evaluate(page, (all) => document.querySelectorAll(all).length, selector);
const shows = (page: AnyPage, selector: string) => until(selector, () => countOf(page, selector));

async function submit(page: AnyPage, fields: Record<string, string>) {
  await shows(page, '[data-field="address"]');
  await evaluate(
    page,
    (values) => {
      for (const [name, value] of Object.entries(values)) {
        Object.assign(document.querySelector(`[data-field="${name}"]`)!, { value }).dispatchEvent(new Event('input'));
      }
    },
    fields,
  );
  await page.click('[data-action="connect"]');
}

/** Spares the test the minute that must pass between two looks. */
const letAMinutePass = (target: Evaluator) =>
  changeLocal(target, ({ webdav }) => ({ webdav: { ...webdav, lookedAt: 0 } }));

test('Chromium and Firefox hand a game back and forth through rclone', async ({ chromium, firefox, cleanUp }) => {
  test.skip(!isInstalled('rclone'), 'rclone is not installed');
  const server = await startServer('rclone');
  cleanUp.push(server.stop);
  const login = { address: `${server.address}Spiele #1 日本`, ...LOGIN };
  const line = winningLine(SHORT_DEAL);
  const after = (moves: number) => positionOf(gameAfter(SHORT_DEAL, line.slice(0, moves)));
  await chromium.write(await historyItems(sampleGames(120)));

  const [chromiumSync, firefoxSync] = [await chromium.openTab('#sync'), await firefox.openTab('#sync')];
  const permissions = () => firefoxSync.evaluate('browser.permissions.getAll()');
  expect(await permissions()).toMatchObject({ origins: [], data_collection: [] });
  for (const page of [chromiumSync, firefoxSync]) {
    await submit(page, login);
    await shows(page, '[data-reached]');
  }
  expect(await permissions()).toMatchObject({ origins: ['http://127.0.0.1/*'] });
  expect(JSON.stringify(await permissions())).not.toContain('technicalAndInteraction');

  function positionsOnServer() {
    const files = [...readFolder(server.files)].filter(([path]) => path.endsWith('.games.json'));
    const games = files.map(([, bytes]) => readItems(readFile(String(bytes)).items).games.regular);
    return games.map((game) => game && positionOf(gameOf(game.saved)));
  }

  /** Plays on in a new tab, once that shows the other browser's moves, and closes it. */
  async function playOn(profile: Profile | FirefoxProfile, from: number, to: number) {
    await letAMinutePass(profile === chromium ? await chromium.background() : firefoxSync);
    const page = await profile.openTab(from === 0 ? `#deal=${SHORT_DEAL}` : '');
    await expect.poll(() => readPosition(page)).toEqual(after(from));
    await playMoves(page, line.slice(from, to));
    await page.close();
    await expect.poll(positionsOnServer).toContainEqual(after(to));
  }
  await playOn(chromium, 0, 4);
  await playOn(firefox, 4, 8);
  await playOn(chromium, 8, 12);
  await playOn(firefox, 12, line.length);

  await letAMinutePass(await chromium.background());
  const popups = [await chromium.openPopup(), await firefox.openPopup()];
  for (const popup of popups) {
    await expect.poll(() => readStat(popup, 'played')).toBe(121);
    expect([await readStat(popup, 'won'), await readStat(popup, 'streak')]).toEqual([97, 4]);
  }
  const historyIn = async (profile: Profile | FirefoxProfile) => (await profile.read())[HISTORY_KEY.name];
  await expect.poll(() => historyIn(chromium)).toEqual(await historyIn(firefox));

  const device = chromiumSync.locator('[data-device]');
  await expect(device).toHaveText(/Firefox · .*Last played: /);
  await device.getByRole('textbox').fill('<b>Home</b>');
  await device.getByRole('textbox').press('Enter');
  await expect(device.getByRole('textbox')).toHaveValue('<b>Home</b>');

  await firefoxSync.bringToFront();
  await firefoxSync.evaluate(`browser.permissions.remove({ origins: ['http://127.0.0.1/*'] })`);
  await shows(firefoxSync, '[data-problem="permission"]');
  await firefoxSync.click('[data-action="sync-now"]');
  await until(
    'the problem to go',
    async () => (await countOf(firefoxSync, '[data-problem], [aria-disabled="true"][data-action="sync-now"]')) === 0,
  );
  await firefoxSync.click('[data-action="disconnect"]');
  await expect.poll(permissions).toMatchObject({ origins: [], data_collection: [] });
  await submit(firefoxSync, { ...login, password: 'wrong' });
  await shows(firefoxSync, '[data-problem="password"]');
  expect(JSON.stringify(await firefox.read())).not.toContain('日本');
});

test('the sync page names each fault, and a silent server holds up no tab', async ({ chromium, cleanUp }) => {
  const server = await new StandIn().start();
  cleanUp.push(() => server.stop());
  const popup = await chromium.openPopup();
  const [page] = await Promise.all([chromium.context.waitForEvent('page'), popup.click('[data-action="sync"]')]);
  const login = { address: server.address, ...LOGIN };
  const expectProblem = async (text: RegExp, fields = {}) => {
    await submit(page, { ...login, ...fields });
    await expect(page.locator('[data-problem]')).toHaveText(text);
  };

  await expectProblem(/Use an https address/, { address: 'http://nas.example' });
  await expectProblem(/colon/, { user: 'a:b' });
  expect(server.requests).toEqual([]);
  await expectProblem(/password is wrong/, { password: 'wrong' });
  expect(server.requests).toHaveLength(1);
  expect(await violationsOf(page)).toEqual([]);
  server.fault = () => ({ status: 302, headers: { Location: '/elsewhere/' } });
  await expectProblem(/redirects/);
  server.fault = () => ({ status: 200, body: '<!doctype html><p>Hello', headers: { 'Set-Cookie': 'session=1' } });
  await expectProblem(/a web page/);
  const certificate = selfSigned();
  if (certificate) {
    const secure = await new StandIn().start(certificate);
    cleanUp.push(() => secure.stop());
    await expectProblem(/certificate/, { address: secure.address });
  }

  // A background that has been stopped must still be able to load its XML library.
  const session = await chromium.context.newCDPSession(page);
  await session.send('ServiceWorker.enable');
  await session.send('ServiceWorker.stopAllWorkers');
  server.fault = () => undefined;
  await submit(page, login);
  await shows(page, '[data-reached]');
  await expect(page.locator('dialog :focus')).toHaveCount(1);
  expect(await violationsOf(page)).toEqual([]);
  expect(server.requests.filter(({ path, headers }) => headers.cookie || path.includes('elsewhere'))).toEqual([]);

  server.requests.length = 0;
  server.fault = () => 'handled';
  const tab = await chromium.openTab(`#deal=${SHORT_DEAL}`);
  await until('the look', () => server.requests.length);
  const moves = winningLine(SHORT_DEAL).slice(0, 4);
  await playMoves(tab, moves);
  expect(await readPosition(await chromium.openTab())).toEqual(positionOf(gameAfter(SHORT_DEAL, moves)));
  await page.click('[data-action="disconnect"]');
  await expect(page.locator('[data-field="password"]')).toHaveValue('');
  expect(Object.keys(await chromium.read()).filter((key) => key.includes('webdav'))).toEqual([]);
});

test('a folder of other games asks first, also where downloads are redirected', async ({
  chromium,
  firefox,
  cleanUp,
}) => {
  const server = await new StandIn().start();
  const storage = await server.redirectDownloads();
  cleanUp.push(
    () => server.stop(),
    () => storage.stop(),
  );
  const login = { address: server.address, ...LOGIN };
  await firefox.write(await historyItems(sampleGames(25)));
  const other = await firefox.openTab('#sync');
  await submit(other, login);
  await shows(other, '[data-reached]');

  await chromium.write(await historyItems(sampleGames(12)));
  const page = await chromium.openTab('#sync');
  await submit(page, login);
  await expect(page.locator('[data-preview]')).toHaveText(/Games found: 25.*From: Firefox.*Last played: /);
  expect(await violationsOf(page)).toEqual([]);
  await page.click('[data-action="cancel"]');
  await expect(page.locator('dialog :focus')).toHaveCount(1);
  expect(Object.keys(await chromium.read()).filter((key) => key.includes('webdav'))).toEqual([]);
  await expect(page.locator('[data-action="connect"]')).toHaveAttribute('aria-disabled', 'false');
  await page.click('[data-action="connect"]');
  await page.click('[data-action="confirm"]');
  await shows(page, '[data-reached]');
  expect(await readStat(await chromium.openPopup(), 'played')).toBe(37);
  expect(storage.requests.length).toBeGreaterThan(0);
  expect(storage.requests.filter(({ headers }) => headers.authorization)).toEqual([]);

  await page.bringToFront();
  await page.click('[data-action="backup"]');
  await expect(page.locator('[data-action="export-file"]')).toBeVisible();
});
