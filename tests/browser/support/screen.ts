import { expect, type Page } from '@playwright/test';
import { type Game, positionOf } from '@/core/game';
import { READY_BOARD, readPosition, waitForBoard } from '@/scripts/drive/board';

/** Profile options for tests that are not about motion. */
export const STILL = { reducedMotion: 'reduce' } as const;

export const board = (page: Page) => page.locator(READY_BOARD);
export const card = (page: Page, name: string) => page.locator(`[data-card="${name}"]`);
export const control = (page: Page, action: string) => page.locator(`[data-action="${action}"]`);
export const statusLine = (page: Page) => page.locator('footer [role="status"]');
export const announcer = (page: Page) => page.locator('[data-announcer]');
export const dialog = (page: Page) => page.locator('dialog[open]');
export const winPanel = (page: Page) => page.locator('[data-win]');
export const problem = (page: Page) => page.locator('[data-problem]');
export const choice = (page: Page, name: string) => page.locator(`[data-choice="${name}"]`);
export const toggle = (page: Page, setting: string) => page.locator(`[data-setting="${setting}"] input`);

/** Retries some assertions until they hold together. */
export const eventually = (check: () => Promise<unknown>) =>
  expect(check).toPass({ intervals: [20, 50, 100], timeout: 15_000 });

export const expectGame = (page: Page, game: Game) =>
  eventually(async () => expect(await readPosition(page)).toEqual(positionOf(game)));

export const expectDeal = (page: Page, deal: number) => expect(board(page)).toHaveAttribute('data-deal', String(deal));

export const expectPile = (page: Page, name: string, pile: string | RegExp) =>
  expect(card(page, name)).toHaveAttribute('data-pile', pile);

export async function expectStats(page: Page, figures: Record<string, number>) {
  for (const [stat, value] of Object.entries(figures)) {
    await expect(page.locator(`[data-stat="${stat}"]`)).toHaveAttribute('data-value', String(value));
  }
}

export const dealOf = async (page: Page) => Number(await board(page).getAttribute('data-deal'));

/** The cards and empty piles that carry a highlight, sorted. */
export const marked = (page: Page, mark: string) =>
  page
    .locator(`[data-mark="${mark}"]`)
    .evaluateAll((elements) => elements.map(({ dataset }) => dataset.card ?? dataset.slot).sort());

export async function reload(page: Page) {
  await page.reload();
  await waitForBoard(page);
}

export async function openDialog(page: Page, action: string) {
  await control(page, action).click();
  await expect(dialog(page)).toBeVisible();
}

export async function closeDialog(page: Page) {
  await page.keyboard.press('Escape');
  await expect(dialog(page)).toHaveCount(0);
}

export async function typeDeal(page: Page, text: string) {
  if ((await dialog(page).count()) === 0) await openDialog(page, 'choose-deal');
  await page.getByLabel('Deal number or name').fill(text);
  await page.keyboard.press('Enter');
}

/** Reads the clipboard as a player would, by pasting. That needs no permission. */
export async function pastedText(page: Page) {
  const blank = await page.context().newPage();
  await blank.setContent('<textarea></textarea>');
  await blank.locator('textarea').press('ControlOrMeta+v');
  return blank
    .locator('textarea')
    .inputValue()
    .finally(() => blank.close());
}

/** Lets the page handle what it has been sent, before a test asserts that nothing came of it. */
export const nextFrames = (page: Page) =>
  page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
