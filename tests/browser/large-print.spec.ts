import type { Page } from '@playwright/test';
import { clickCard, expect, pilePoint, type Profile, settingsItems, test } from './support';
import { longestColumn, runOfThree, SHORT_DEAL, started } from './support/games';
import { misfitsOf } from './support/overflow';
import { card, control, expectGame, expectPile, marked, nextFrames, STILL } from './support/screen';
import { type Inspect, tourDialogs, tourExtras, tourPopup, tourTable } from './support/screens';
import { openGame, winDeal } from './support/seeding';

const LAPTOP = { width: 1366, height: 650 };
const PHONE = { width: 360, height: 640 };
const WINDOWS = [[1366, 650], [1280, 720], [1920, 1000], [1024, 768], [800, 600]]; // prettier-ignore

test.use({ profileOptions: STILL });

/** The controls on show that are narrower or lower than this. */
function findSmallControls(least: number) {
  const CONTROLS = 'a[href], button, input, select, summary, textarea, [role="button"], [tabindex="0"]';
  return [...(document.querySelector('dialog[open]') ?? document).querySelectorAll(CONTROLS)]
    .filter((each) => each.checkVisibility({ visibilityProperty: true }) && !each.closest('[data-board]'))
    .map((each) => ({ name: each.outerHTML.slice(0, 90), box: each.getBoundingClientRect() }))
    .filter(({ box }) => Math.min(box.width, box.height) < least)
    .map(({ name, box }) => `${box.width}x${box.height} ${name}`);
}

/** The tours write the settings themselves, so large print is switched on as the style sheets see it. */
const inspect: Inspect = async (page, screen) => {
  const isPopup = screen.startsWith('popup');
  for (const [size, least] of [
    [PHONE, 44],
    [LAPTOP, 44],
    [LAPTOP, 24],
  ] as const) {
    await page.setViewportSize(size);
    await page.evaluate((isOn) => document.documentElement.toggleAttribute('data-large-print', isOn), least === 44);
    await nextFrames(page);
    const where = `${screen} at ${size.width}, ${least} px`;
    expect.soft(await page.evaluate(findSmallControls, least), where).toEqual([]);
    if (least === 44 && !isPopup) expect.soft(await misfitsOf(page), where).toEqual([]);
  }
};

async function tourModes(profile: Profile) {
  const page = await profile.openTab(`#deal=${SHORT_DEAL}`);
  await winDeal(profile, page);
  const screens = { ladder: '.side-panel.ladder .button', 'puzzle-run': '[data-puzzle]', history: '[data-game]' };
  for (const [link, shown] of Object.entries(screens)) {
    await page.evaluate((hash) => (location.hash = hash), link);
    await expect(page.locator(shown).first()).toBeVisible();
    await inspect(page, link);
  }
}

for (const [name, tour] of Object.entries({
  table: tourTable,
  dialogs: tourDialogs,
  extras: tourExtras,
  modes: tourModes,
})) {
  test(`every control is 24 px, and 44 px in large print: ${name}`, ({ profile }) => tour(profile, inspect));
}

test('and so in the popup', async ({ profile }) => {
  const page = await profile.openPopup();
  await tourPopup(profile, page, inspect);
  await page.goto(`${profile.origin}/popup.html#backup`);
  await page.reload();
  await expect(page.locator('.backup-page')).toBeVisible();
  await inspect(page, 'popup: backup page');
});

const indexHeights = (page: Page) =>
  page
    .locator('.board :is(.deck-rank, .deck-suit)')
    .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().height));

test('the first run offers large print, and the next tab opens in it', async ({ profile }) => {
  const page = await profile.openTab(`#deal=${SHORT_DEAL}`);
  await page.setViewportSize(LAPTOP);
  await nextFrames(page);
  const before = await indexHeights(page);
  await control(page, 'large-print').click();
  const leastGain = async () => Math.min(...(await indexHeights(page)).map((height, each) => height / before[each]));
  await expect.poll(leastGain).toBeGreaterThanOrEqual(1.6);
  for (const language of ['it', 'en']) {
    await profile.write(settingsItems({ largePrint: true, language }));
    await expect(page.locator('html')).toHaveAttribute('lang', language);
    for (const size of [{ width: 1280, height: 720 }, LAPTOP]) {
      await page.setViewportSize(size);
      await nextFrames(page);
      await expect(control(page, 'hint').locator('.toolbar-label'), `${language} at ${size.width}`).toBeVisible();
    }
  }

  await page.addInitScript(() => {
    new MutationObserver(() => {
      if (document.querySelector('.board:not(.jumbo) [data-card]')) document.documentElement.dataset.testSmall = '';
    }).observe(document, { childList: true, subtree: true });
  });
  await page.reload();
  await expect(card(page, '3H')).toBeVisible();
  await expect(page.locator('html')).not.toHaveAttribute('data-test-small');
  await clickCard(page, '3H');
  await expectGame(page, started());
});

test('the longest column is 1.6 times as tall too, and all in view', async ({ profile }) => {
  const page = await openGame(profile, longestColumn());
  for (const [width, height] of WINDOWS) {
    await page.setViewportSize({ width, height });
    const heights: number[][] = [];
    for (const largePrint of [false, true]) {
      await profile.write(settingsItems({ largePrint }));
      await expect(page.locator('.board.jumbo')).toHaveCount(Number(largePrint));
      await nextFrames(page);
      heights.push(await indexHeights(page));
    }
    const [normal, large] = heights;
    expect(Math.min(...large.map((each, index) => each / normal[index])), `${width}`).toBeGreaterThanOrEqual(1.6);
    await expect(page.locator('.board')).not.toHaveClass(/scrolls/);
    expect(await misfitsOf(page)).toEqual([]);
  }
});

test('a finger picks up a run and places it', async ({ launchProfile }) => {
  const profile = await launchProfile({ hasTouch: true, viewport: PHONE });
  const page = await openGame(profile, runOfThree(), { settings: { clickToPlace: true, largePrint: true } });
  await clickCard(page, 'JS', 'touch');
  await expect.poll(() => marked(page, 'held')).toEqual(['9S', 'JS', 'TS']);
  expect(await marked(page, 'target')).toEqual(['QS']);
  const { x, y } = await pilePoint(page, 'column-2');
  await page.touchscreen.tap(x, y);
  await expectPile(page, '9S', 'column-2');
});

for (const [height, scrolls] of [
  [640, false],
  [600, true],
] as const)
  test(`the lesson's card is in sight on a phone ${height} pixels high`, async ({ profile }) => {
    await profile.write(settingsItems({ largePrint: true }));
    const page = await profile.openTab();
    await page.setViewportSize({ ...PHONE, height });
    await control(page, 'lesson').click();
    // The bars are fitted again before the panel takes the focus.
    await expect(page.locator('.side-panel')).toBeFocused();
    for (const shown of [page.locator('[data-arrow] rect'), card(page, 'AS')])
      await expect(shown).toBeInViewport({ ratio: 0.8 });
    await expect(page.locator('.board.scrolls')).toHaveCount(Number(scrolls));
  });

test('a hint scrolls the table to its card', async ({ profile }) => {
  await profile.write(settingsItems({ largePrint: true }));
  const page = await profile.openTab('#puzzle=1');
  await page.setViewportSize({ ...PHONE, height: 480 });
  await expect(page.locator('.board.scrolls[data-puzzle]')).toBeVisible();
  await card(page, '4C').scrollIntoViewIfNeeded();
  await expect(card(page, '7C')).not.toBeInViewport();
  await control(page, 'hint').click();
  await expect(page.locator('[data-hint^="7C"]')).toBeVisible();
  await expect(card(page, '7C')).toBeInViewport({ ratio: 0.8 });
});
