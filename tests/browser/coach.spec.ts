import type { Locator, Page } from '@playwright/test';
import { positionOf } from '@/core/game';
import { levelOf } from '@/solver/deals';
import { numberedPuzzle } from '@/solver/puzzle-series';
import { expect, gameAfter, playMoves, readPosition, readStat, test, winningLine } from './support';
import { violationsOf } from './support/axe';
import { nearlyStuck, SHORT_DEAL, SHORT_PAR, stuck } from './support/games';
import { misfitsOf } from './support/overflow';
import { control, dealOf, openDialog, STILL, winPanel } from './support/screen';
import { openGame, showGame, wonGame } from './support/seeding';

test.use({ profileOptions: { ...STILL, viewport: { width: 1366, height: 650 } } });

const panel = (page: Page) => page.locator('[data-side]');
const cardWidth = async (page: Page) => (await page.locator('[data-card="AS"]').boundingBox())!.width;

async function expectSound(page: Page) {
  expect([...(await violationsOf(page)), ...(await misfitsOf(page))]).toEqual([]);
}

test('a first tab deals an easy game, and its lesson can be played by keys alone', async ({ profile }) => {
  const page = await profile.openTab();
  expect(levelOf(await dealOf(page))).toBe('easy');
  const dealt = await readPosition(page);
  await control(page, 'lesson').press('Enter');
  await expect(panel(page)).toBeFocused();
  await expect(page.locator('[aria-live][data-topic]')).toContainText('Ace of Spades, column 1');
  await expectSound(page);

  for (const [key, topic] of Object.entries({
    1: 'cell',
    2: 'build',
    3: 'king',
    5: 'run',
    6: 'par',
    7: 'par',
    8: 'done',
  })) {
    await page.keyboard.press(key);
    await expect(page.locator('[data-topic]')).toHaveAttribute('data-topic', topic);
  }
  await expect(control(page, 'end-lesson')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.locator('[data-card]:focus')).toHaveCount(1);
  expect(await readPosition(page)).toEqual(dealt);

  await openDialog(page, 'guide');
  await control(page, 'start-lesson').press('Enter');
  await expect(panel(page)).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(panel(page)).toHaveCount(0);

  await page.locator('[data-stat="par"]').hover();
  await expect(page.getByText('Par is the fewest moves')).toBeVisible();
});

test('a win and a dead end both lead to a review, which fits a laptop and a phone', async ({ profile }) => {
  const opening = ['3Hc', '7Dt', 'KHc', '3Dc', '7Hc'];
  const won = gameAfter(SHORT_DEAL, [...opening, ...winningLine(positionOf(gameAfter(SHORT_DEAL, opening)))]);
  const page = await openGame(profile, won, { saved: { won: true } });
  const width = await cardWidth(page);
  await control(page, 'review').click();
  await expect(page.locator('[data-cost]')).toHaveCount(SHORT_PAR + 2);
  await page.locator('[data-cost="1"]').first().click();
  await expect.poll(() => readPosition(page)).toEqual(positionOf(gameAfter(SHORT_DEAL, ['3Hc'])));
  await expect(page.locator('[data-arrow]')).toHaveCount(2);
  expect(await cardWidth(page)).toBe(width);
  await expectSound(page);

  await control(page, 'retry').click();
  await expect(page.locator('[data-stat="par"]')).toHaveAttribute('data-value', String(SHORT_PAR - 1));
  await control(page, 'back-to-game').press('Enter');
  await expect(winPanel(page)).toBeFocused();

  await page.setViewportSize({ width: 390, height: 750 });
  await page.emulateMedia({ colorScheme: 'dark' });
  await showGame(profile, page, nearlyStuck());
  await playMoves(page, ['7Dc']);
  await expect(control(page, 'give-up')).toBeVisible();
  await expectSound(page);
  await control(page, 'give-up').click();
  await control(page, 'confirm').click();
  await control(page, 'review').click();
  await page.locator('[data-cost="lost"]').click();
  await expect(control(page, 'watch-better')).toBeVisible();
  await expectSound(page);
});

test('a link opens its puzzle, and the count of those solved outlives the tab', async ({ profile }) => {
  const { position, par, line } = numberedPuzzle(7);
  const page = await profile.openTab('#puzzle=7');
  await expect(page.locator('[data-board][data-puzzle="7"]')).toBeVisible();
  expect([await readPosition(page), await readStat(page, 'par')]).toEqual([position, par]);
  await playMoves(page, line);
  await expect(page.locator('[data-stat="puzzles-solved"]')).toHaveText('1');
  await expectSound(page);

  const next = await profile.openTab();
  await control(next, 'puzzle').click();
  await expect(next.locator('[data-board]')).toHaveAttribute('data-puzzle', '8');
  expect(await readStat(next, 'puzzles-solved')).toBe(1);
});

test('a phone shows a whole review, and a low window every card when no move is left', async ({ profile }) => {
  const opening = ['3Hc', '7Dt', 'KHc', '3Dc', '7Hc'];
  const won = gameAfter(SHORT_DEAL, [...opening, ...winningLine(positionOf(gameAfter(SHORT_DEAL, opening)))]);
  const page = await openGame(profile, won, { saved: { won: true, helped: true } });
  await page.setViewportSize({ width: 360, height: 640 });
  await control(page, 'review').click();
  await expect(page.locator('[data-cost]')).toHaveCount(SHORT_PAR + 2);
  await page.locator('.par-figure').hover();
  for (const part of ['#par-meaning', '#side-title', '[data-review-move]:last-child', '[data-action="retry"]'])
    await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });

  await control(page, 'back-to-game').click();
  await page.setViewportSize({ width: 683, height: 325 });
  await showGame(profile, page, stuck());
  await expect(control(page, 'give-up')).toBeInViewport({ ratio: 0.99 });
  const overlap = () =>
    page.evaluate(() => {
      const feet = [...document.querySelectorAll('[data-card]')].map((card) => card.getBoundingClientRect().bottom);
      return Math.max(...feet) - document.querySelector('.status-line')!.getBoundingClientRect().top;
    });
  await expect.poll(overlap).toBeLessThanOrEqual(0);
});

test('a double-click acts once where twice would undo it, and not on what comes under the pointer', async ({
  profile,
}) => {
  const page = await openGame(profile, wonGame(SHORT_DEAL), { saved: { won: true } });
  async function slowDoubleClick(first: Locator, second = first) {
    for (const [index, target] of [first, second].entries()) {
      await target.hover();
      await page.mouse.down({ clickCount: index + 1 });
      await page.mouse.up({ clickCount: index + 1 });
      await page.waitForTimeout(200);
    }
  }

  await slowDoubleClick(control(page, 'review'), page.locator('.waste-graph svg'));
  const current = page.locator('[data-review-move][aria-current]');
  await expect(current).toHaveAttribute('data-review-move', '1');
  await page.locator('.waste-graph svg').click();
  await expect(current).not.toHaveAttribute('data-review-move', '1');
  await control(page, 'back-to-game').click();

  await slowDoubleClick(control(page, 'daily'));
  await expect(control(page, 'daily')).toHaveAttribute('aria-pressed', 'true');
  await slowDoubleClick(control(page, 'puzzle'));
  await expect(page.locator('[data-board]')).toHaveAttribute('data-puzzle', '1');
  await slowDoubleClick(control(page, 'next-puzzle'));
  await expect(page.locator('[data-board]')).toHaveAttribute('data-puzzle', '2');
});
