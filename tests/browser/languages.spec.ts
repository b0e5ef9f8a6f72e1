import type { Page } from '@playwright/test';
import { languageTags, readLanguage } from '@/scripts/languages/file';
import { appendedItems, expect, settingsItems, test, waitForBoard } from './support';
import { started } from './support/games';
import { misfitsOf } from './support/overflow';
import { card, closeDialog, control, nextFrames, openDialog, STILL } from './support/screen';
import { type Inspect, tourDialogs, tourExtras, tourModes, tourPopup, tourTable } from './support/screens';
import { openGame } from './support/seeding';

/** `LANGUAGES=it,nl` tries only those. */
const TAGS = process.env.LANGUAGES?.split(',') ?? languageTags();
const PHONE = { width: 360, height: 640 };
const LAPTOP = { width: 1366, height: 650 };

const html = (page: Page) => page.locator('html');
const select = (page: Page) => page.locator('[data-setting="language"]');
const wordOf = (tag: string, key: string) => readLanguage(tag).messages[key];

/** Stores the setting as another tab would, and waits until the page has been drawn in that language. */
const switchTo = (page: Page, tag: string) =>
  page.evaluate(
    async ([items, value]) => {
      await chrome.storage.local.set(items);
      do await new Promise(requestAnimationFrame);
      while (document.documentElement.lang !== value);
    },
    [appendedItems({ kind: 'merge', name: 'settings', part: settingsItems({ language: tag }).settings }), tag],
  );

const inEveryLanguage =
  (sizes: (typeof PHONE)[], tags = TAGS): Inspect =>
  async (page, screen) => {
    const misfits: string[] = [];
    for (const size of sizes) {
      await page.setViewportSize(size);
      await nextFrames(page);
      for (const tag of tags) {
        await switchTo(page, tag);
        misfits.push(...(await misfitsOf(page)).map((misfit) => `${tag} at ${size.width}: ${misfit}`));
      }
    }
    expect.soft(misfits, screen).toEqual([]);
    await switchTo(page, 'en');
  };

test.use({ profileOptions: STILL });
test.describe.configure({ timeout: 240_000 });

for (const [name, tour] of Object.entries({
  table: tourTable,
  dialogs: tourDialogs,
  extras: tourExtras,
  modes: tourModes,
}))
  test(`no text is cut off in any language: ${name}`, ({ profile }) => tour(profile, inEveryLanguage([PHONE, LAPTOP])));

test('no text is cut off in any language: popup', async ({ profile }) =>
  tourPopup(profile, await profile.openPopup(), inEveryLanguage([{ width: 800, height: 600 }])));

test('no text is cut off in large print, in a long-worded language and a mirrored one', async ({ profile }) => {
  const page = await openGame(profile, started(), { settings: { largePrint: true } });
  const inspect = inEveryLanguage([{ width: 800, height: 600 }, LAPTOP], ['el', 'ar']);
  await expect(page.locator('[data-tip]')).toBeVisible();
  await inspect(page, 'table');
  await openDialog(page, 'settings');
  await inspect(page, 'settings');
  await closeDialog(page);
  await page.evaluate(() => (location.hash = 'ladder'));
  await expect(page.locator('[data-stat="rung"]')).toBeVisible();
  await inspect(page, 'ladder');
});

test('a newcomer finds the languages under a globe, and every page follows at once @main', async ({ profile }) => {
  const [other, popup] = [await openGame(profile, started()), await profile.openPopup()];
  const page = await profile.openTab();
  await control(page, 'language').click();
  await expect(select(page)).toBeInViewport();
  await expect(select(page)).toHaveValue('auto');
  expect((await select(page).locator('option[lang]').allTextContents()).sort()).toEqual(
    languageTags()
      .map((tag) => readLanguage(tag).language.name)
      .sort(),
  );

  await select(page).selectOption('de');
  for (const each of [page, other, popup]) await expect(html(each)).toHaveAttribute('lang', 'de');
  await expect(control(other, 'undo')).toHaveAccessibleName('Zurück');
  await expect(card(other, 'KH')).toHaveAccessibleName(/König/);
  await expect(other.locator('[data-slot="column-1"]')).toHaveAccessibleName('Spalte 1');
  await expect(popup.locator('h1')).toHaveText(/^Spiel/);
  await expect(page.locator('[data-weekday]').first()).toHaveText('Mo');

  await select(page).selectOption('auto');
  await expect(control(other, 'undo')).toHaveAccessibleName('Undo');
});

test('a new tab loads the chosen language alone, and never shows English', async ({ profile }) => {
  await profile.write(settingsItems({ language: 'ja' }));
  const page = await profile.openTab();
  await page.addInitScript(() => {
    globalThis.shown = new Set();
    const note = () => shown.add(document.querySelector('[data-action="undo"]')?.ariaLabel ?? 'nothing');
    new MutationObserver(note).observe(document, { subtree: true, childList: true, attributes: true });
  });
  const loaded: string[] = [];
  page.on('request', (request) => loaded.push(...(/(?<=\/words\/).*/.exec(request.url()) ?? [])));
  for (const size of [LAPTOP, PHONE]) {
    await page.setViewportSize(size);
    await page.reload();
    await waitForBoard(page);
    await expect(control(page, 'undo')).toBeVisible();
    expect(await page.evaluate(() => [...shown])).toEqual(['nothing', wordOf('ja', 'action.undo')]);
  }
  expect(loaded).toEqual(['ja.json', 'ja.json']);
});

test('without a choice the browser’s language decides, or its neighbour', async ({ launchProfile }) => {
  const page = await (await launchProfile({ language: 'es-419' })).openTab();
  await expect(html(page)).toHaveAttribute('lang', 'es');
  await expect(control(page, 'hint')).toHaveAccessibleName(wordOf('es', 'action.hint'));
});

for (const tag of TAGS.filter((each) => readLanguage(each).language.direction === 'rtl')) {
  test(`${tag} mirrors the bars, and leaves every card where it was`, async ({ profile }) => {
    const page = await openGame(profile, started());
    const xOf = (selector: string) =>
      page.locator(selector).evaluateAll((all) => all.map((each) => each.getBoundingClientRect().x));
    await expect(control(page, 'undo')).toBeVisible();
    const cards = await xOf('[data-card]');

    await switchTo(page, tag);
    await expect(html(page)).toHaveAttribute('dir', 'rtl');
    expect(await xOf('[data-card]')).toEqual(cards);
    const buttons = await xOf('.toolbar button');
    expect(buttons).toEqual(buttons.toSorted((a, b) => b - a));
    expect(buttons[0]).toBeLessThan((await xOf('.game-header'))[0]);
  });
}
