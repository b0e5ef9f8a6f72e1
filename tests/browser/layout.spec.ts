import type { Page } from '@playwright/test';
import { expect, test } from './support';
import { longestColumn, started } from './support/games';
import { misfitsOf } from './support/overflow';
import { card, eventually, nextFrames, STILL } from './support/screen';
import { type Inspect, tourDialogs, tourTable } from './support/screens';
import { openGame } from './support/seeding';

const LAPTOP = { width: 1366, height: 650 };
/** What a page has of that laptop's window at 200% zoom. */
const ZOOMED = { width: 683, height: 325 };
const PHONE = { width: 360, height: 640 };
const DESKTOP = { width: 1920, height: 1000 };
const SIZES = [PHONE, ZOOMED, { width: 768, height: 1024 }, DESKTOP, { width: 3840, height: 2160 }, LAPTOP];

async function resize(page: Page, size: { width: number; height: number }) {
  await page.setViewportSize(size);
  await nextFrames(page);
}

const inspectAtEachSize: Inspect = async (page, screen) => {
  for (const size of SIZES) {
    await resize(page, size);
    expect.soft(await misfitsOf(page), `${screen} at ${size.width}x${size.height}`).toEqual([]);
  }
};

test.use({ profileOptions: STILL });

for (const language of ['en-US', 'de']) {
  for (const [name, tour] of Object.entries({ table: tourTable, dialogs: tourDialogs })) {
    test(`nothing scrolls or is cut off from 360x640 to 4K: ${name}, ${language}`, async ({ launchProfile }) => {
      await tour(await launchProfile({ language }), async (page, screen) => {
        await expect(page.locator('html')).toHaveAttribute('lang', language.slice(0, 2));
        await inspectAtEachSize(page, screen);
      });
    });
  }
}

/** For each card of column 1: how much of its rank and suit is hidden, and their height in CSS pixels. */
const indexesOf = (page: Page) =>
  page.locator('[data-card][data-pile="column-1"]').evaluateAll((cards) => {
    const column = cards.sort((a, b) => Number(a.dataset.depth) - Number(b.dataset.depth));
    return column.map((each, depth) => {
      const edge = column[depth + 1]?.getBoundingClientRect().top ?? innerHeight;
      const glyphs = [...each.querySelectorAll('.deck-rank, .deck-suit')]
        .filter((glyph) => glyph.checkVisibility({ visibilityProperty: true }))
        .map((glyph) => glyph.getBoundingClientRect());
      return {
        name: each.dataset.card,
        shown: glyphs.filter(({ bottom }) => bottom <= edge + 0.5).length,
        height: Math.min(...glyphs.map(({ height }) => height)),
      };
    });
  });

for (const [name, viewport, deviceScaleFactor] of [
  ['1366x650', LAPTOP, 1],
  ['200% zoom', ZOOMED, 2],
] as const) {
  test(`a column of 18 cards shows every rank and suit at ${name}`, async ({ launchProfile }) => {
    const page = await openGame(await launchProfile({ viewport, deviceScaleFactor }), longestColumn());
    const indexes = await indexesOf(page);
    expect(indexes).toHaveLength(18);
    expect(indexes.filter(({ shown, height }) => shown < 2 || height * deviceScaleFactor < 8)).toEqual([]);
    await expect(card(page, 'AD')).toBeInViewport({ ratio: 1 });
  });
}

test('foundations lie on top, cells below and then columns, and in a short window at the side', async ({ profile }) => {
  const page = await openGame(profile, started());
  const boxes = () =>
    Promise.all(
      ['foundation-S', 'cell-8', 'column-8'].map(
        async (pile) => (await page.locator(`[data-slot="${pile}"]`).boundingBox())!,
      ),
    );

  await resize(page, DESKTOP);
  await eventually(async () => {
    const [foundation, cell, column] = await boxes();
    expect(foundation.y + foundation.height).toBeLessThan(cell.y);
    expect(cell.y + cell.height).toBeLessThan(column.y);
  });

  await resize(page, LAPTOP);
  await eventually(async () => {
    const [foundation, , column] = await boxes();
    expect(foundation.x).toBeGreaterThan(column.x + column.width);
  });
});
