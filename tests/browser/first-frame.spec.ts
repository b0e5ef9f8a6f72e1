import type { Page } from '@playwright/test';
import { positionOf } from '@/core/game';
import { cardPoint, expect, gameInProgress, pileOf, type Profile, readPosition, savedGameItems, test } from './support';
import { expectGame } from './support/screen';
import { openGame } from './support/seeding';

const GAME = gameInProgress(1, 2);
const PICTURE = '[data-board][inert]';

const hasPicture = (page: Page) => page.evaluate(() => 'first-frame' in localStorage);

async function leavePicture(profile: Profile) {
  const page = await openGame(profile, GAME);
  await expect.poll(() => hasPicture(page)).toBe(true);
  return page;
}

/** A new tab whose application waits until it is let in, so that the picture stays for as long as a test needs. */
async function openStalled(profile: Profile, url = 'chrome://newtab/') {
  const page = await profile.context.newPage();
  await page.addInitScript(`{
    const get = chrome.storage.local.get.bind(chrome.storage.local);
    const gate = new Promise((open) => (window.letIn = open));
    chrome.storage.local.get = (keys) => gate.then(() => get(keys));
  }`);
  await page.goto(url);
  return { page, letIn: () => page.evaluate('letIn()') };
}

test('a tab opens on a picture of the game, and input made to the picture counts', async ({ profile }) => {
  const first = await leavePicture(profile);
  const point = await cardPoint(first, 'TD');
  await first.close();

  const { page, letIn } = await openStalled(profile);
  await expect(page.locator(PICTURE)).toBeVisible();
  expect(await readPosition(page)).toEqual(positionOf(GAME));
  expect(await cardPoint(page, 'TD')).toEqual(point);

  const card = await page.locator('[data-pile="column-4"]:not(.covered)').getAttribute('data-card');
  const { x, y } = await cardPoint(page, card!);
  await page.mouse.click(x, y);
  await page.keyboard.press('s');
  await letIn();
  await expect(page.getByRole('dialog')).toBeVisible();
  await expect(page.locator(PICTURE)).toHaveCount(0);
  await expect(page.locator('[data-card]')).toHaveCount(52);
  expect(await pileOf(page, card!)).not.toBe('column-4');
});

test('a picture gives way to a game that arrived while no tab was open', async ({ profile }) => {
  // A tab that is still closing would hear of the game, and drop its picture.
  await leavePicture(profile);
  await profile.restart();
  const arrived = gameInProgress(2, 5);
  await profile.write(savedGameItems(arrived));

  const { page, letIn } = await openStalled(profile);
  await expect(page.locator(PICTURE)).toBeVisible();
  await page.keyboard.press('z');
  await letIn();
  // The key was meant for the game in the picture.
  await expectGame(page, arrived);
  await expect(page.locator(PICTURE)).toHaveCount(0);
});

test('a scripted click on the picture reaches the same control', async ({ profile }) => {
  await leavePicture(profile);
  const { page, letIn } = await openStalled(profile);
  await expect(page.locator(PICTURE)).toBeVisible();
  await page.locator('[data-action="undo"]').evaluate((button: HTMLElement) => button.click());
  await letIn();
  await expectGame(page, gameInProgress(1, 1));
});

test('no picture shows for a link, or once the game is covered', async ({ profile }) => {
  const first = await leavePicture(profile);
  const linked = await openStalled(profile, `${profile.origin}/newtab.html#deal=5`);
  await expect(linked.page.locator('[data-card]')).toHaveCount(0);

  await first.keyboard.press('b');
  await expect(first.locator('[data-action="uncover"]')).toBeVisible();
  const covered = await openStalled(profile);
  await expect(covered.page.locator('[data-card]')).toHaveCount(0);
});
