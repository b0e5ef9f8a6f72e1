import { regularPlayerItems } from '@/scripts/drive/mid-game';
import { expect, hideTab, test, waitForBoard } from './support';
import { countActivity, IDLE, runningIn, workersStartedIn } from './support/activity';
import { filmSlowly } from './support/frames';
import { SHORT_DEAL, SHORT_PAR, started } from './support/games';
import { board, expectStats, nextFrames, STILL, winPanel } from './support/screen';
import { openGame, showGame, winDeal, wonGame } from './support/seeding';

const DARK_PAGE = 'data:text/html,<html style="background:black">';
/** The dark table is under 60, and the light one over 150. */
const DARK = 100;

for (const [by, colorScheme, theme] of [
  ['system', 'dark', 'system'],
  ['setting', 'light', 'dark'],
] as const) {
  test(`with the dark theme by ${by} and the CPU slowed six times, no frame is white`, async ({ launchProfile }) => {
    const profile = await launchProfile({ colorScheme });
    const page = await openGame(profile, started(), { settings: { theme } });
    await expectStats(page, { par: SHORT_PAR });

    await page.goto(DARK_PAGE);
    await page.screenshot();
    const frames = await filmSlowly(page, async () => {
      await page.goto('chrome://newtab/');
      await waitForBoard(page);
      await page.screenshot();
    });
    expect(frames.length).toBeGreaterThan(0);
    expect(frames.filter((brightness) => brightness > DARK)).toEqual([]);
  });
}

test('the cards wait neither for words nor for Intl, whose first use in a process is slow', async ({ profile }) => {
  await profile.write(regularPlayerItems());
  await profile.context.addInitScript(() => {
    if (!location.pathname.includes('newtab')) return;
    const watched = (api) =>
      new Proxy(api, {
        get(_, name) {
          if (!document.querySelector('[data-card]')) console.error(`${String(name)} before the cards`);
          return api[name];
        },
      });
    globalThis.Intl = watched(Intl);
    for (const api of [chrome, globalThis.browser]) if (api) api.i18n = watched(api.i18n);
  });
  await expect((await profile.openTab()).locator('a[data-link]')).toHaveCount(8);
  expect(profile.faults.unexpected).toEqual([]);
});

test('no card moves when the bars and the links arrive', async ({ profile }) => {
  const page = await profile.openTab();
  await page.addInitScript(() => {
    globalThis.places = new Set();
    requestAnimationFrame(function look() {
      const boxes = [...document.querySelectorAll('[data-card]')].map((card) => card.getBoundingClientRect());
      if (boxes.length > 0) places.add(JSON.stringify(boxes));
      requestAnimationFrame(look);
    });
  });
  // First as a newcomer, who has a tip in the status line.
  for (const items of [{}, regularPlayerItems()]) {
    await profile.write(items);
    for (const [width, height] of [
      [800, 400],
      [800, 1200],
      [1366, 650],
      [2560, 1300],
      [400, 800],
    ]) {
      await page.setViewportSize({ width, height });
      await page.reload();
      await waitForBoard(page);
      await nextFrames(page);
      expect(await page.evaluate(() => places.size), `${width}x${height}`).toBe(1);
    }
  }
});

test('a key that is pressed before the bars have come places the focus like any other', async ({ profile }) => {
  const page = await openGame(profile, started());
  // The second frame waits for its style sheet.
  await page.addInitScript(() => {
    const released = new Promise((release) => (globalThis.releaseStyles = release));
    HTMLHeadElement.prototype.append = (link) => released.then(() => document.head.appendChild(link));
  });
  for (const [key, home] of Object.entries({ x: '[data-card][data-focus-home]', b: '.cover' })) {
    await page.reload();
    await expect(board(page)).toBeVisible();
    await page.keyboard.press(key);
    await expect(page.locator('.toolbar')).toHaveCount(0);
    await page.evaluate(() => releaseStyles());
    await expect(page.locator(home), key).toBeFocused();
  }
});

test('a new tab never takes the focus, not even on a won game', async ({ profile }) => {
  await profile.context.addInitScript(() =>
    addEventListener('focusin', () => document.documentElement.toggleAttribute('data-test-focused', true)),
  );
  async function expectUnfocusedWin(page) {
    await expect(winPanel(page)).toBeVisible();
    await nextFrames(page);
    await expect(page.locator('html')).not.toHaveAttribute('data-test-focused');
    await page.close();
  }

  // One tab at a time, because a win that another tab has shown makes a new tab deal afresh.
  await expectUnfocusedWin(await openGame(profile, wonGame(SHORT_DEAL), { saved: { won: true } }));
  const playing = await openGame(profile, started());
  await showGame(profile, playing, wonGame(SHORT_DEAL), { won: true });
  await expectUnfocusedWin(playing);
});

test('twenty idle tabs run no timer, worker or animation, and solve nothing anew', async ({ launchProfile }) => {
  const profile = await launchProfile(STILL);
  await countActivity(profile.context);
  const tabs = [await openGame(profile, started())];
  await expectStats(tabs[0], { par: SHORT_PAR });
  await expect.poll(async () => (await profile.read())['notes:regular']).toBeDefined();
  expect(await workersStartedIn(tabs[0])).toBe(1);
  expect((await runningIn(tabs[0])).timers).toBeGreaterThan(0);

  await hideTab(tabs[0]);
  while (tabs.length < 20) {
    // The blank tab that hides the last one becomes the next.
    const tab = profile.context.pages().at(-1)!;
    await tab.goto('chrome://newtab/');
    await waitForBoard(tab);
    await hideTab(tab);
    tabs.push(tab);
  }
  for (const tab of tabs) await expect.poll(() => runningIn(tab)).toEqual(IDLE);
  expect(await Promise.all(tabs.slice(1).map(workersStartedIn))).toEqual(Array(19).fill(0));
});

test('a tab left on the win screen falls idle', async ({ profile }) => {
  await countActivity(profile.context);
  const page = await openGame(profile, started(), { settings: { sounds: true } });
  await winDeal(profile, page);
  await expect.poll(() => runningIn(page), { intervals: [250], timeout: 30_000 }).toEqual(IDLE);
});
