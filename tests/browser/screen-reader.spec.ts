import type { Page } from '@playwright/test';
import { expect, test } from './support';
import { lost, runOfFour, started } from './support/games';
import { focusedPlace, walkTo } from './support/keys';
import {
  announcer,
  card,
  closeDialog,
  control,
  dialog,
  expectPile,
  statusLine,
  STILL,
  winPanel,
} from './support/screen';
import { openGame, showGame, winDeal } from './support/seeding';

const focusIsInDialog = (page: Page) => page.evaluate(() => document.activeElement?.closest('dialog') !== null);

test.use({ profileOptions: STILL });

test('piles and cards are named, and can be played without a pointer', async ({ profile }) => {
  const page = await openGame(profile, started());
  await expect(card(page, 'KS')).toHaveAccessibleName('King of Spades, column 3, under 2 cards');
  await expect(card(page, 'TC')).toHaveAccessibleName('Ten of Clubs, column 3, under 1 card');
  await expect(card(page, '3H')).toHaveAccessibleName('Three of Hearts, cell 5');
  await expect(card(page, 'AH')).toHaveAccessibleName('Ace of Hearts, Hearts foundation');
  await expect(page.getByRole('button', { name: 'Clubs foundation, empty' })).toBeVisible();
  await expect(page.getByRole('group', { name: 'column 3', exact: true })).toMatchAriaSnapshot(`
    - group "column 3":
      - button /^King of Clubs/
      - button /^Jack of Spades/
      - button /^Eight of Clubs/
      - button /^King of Spades/
      - button /^Ten of Clubs/
      - button /^Seven of Hearts/
  `);

  // A screen reader's click comes with no pointer events.
  await card(page, 'KH').dispatchEvent('click');
  await expectPile(page, 'KH', 'cell-1');
  await card(page, '5H').press('Space');
  await page.getByRole('button', { name: 'cell 8, empty' }).dispatchEvent('click');
  await expectPile(page, '5H', 'cell-8');
});

test('moves, refusals, hints and wins are announced', async ({ profile }) => {
  const page = await openGame(profile, started());
  await expect(announcer(page)).toHaveAttribute('aria-live', 'polite');
  await expect(announcer(page)).toBeEmpty();

  await page.keyboard.press('4');
  await expect(announcer(page)).toHaveText('Three of Diamonds to cell 1. 1 more card went to its foundation.');
  await page.keyboard.press('z');
  await expect(announcer(page)).toHaveText('Move undone.');
  await page.keyboard.press('x');
  await expect(announcer(page)).toContainText('Two of Hearts, column 8, under 1 card');
  await page.keyboard.press('h');
  await expect(statusLine(page)).toHaveText(/^Hint: \w+ of \w+ to (cell|column) \d/);

  await showGame(profile, page, runOfFour());
  await walkTo(page, 'column-4', '9D');
  await page.keyboard.press('Space');
  await expect(announcer(page)).toContainText('Nine of Diamonds picked up');
  await page.keyboard.press('1');
  await expect(statusLine(page)).toContainText('Moving 4 cards needs 3 empty cells');

  await winDeal(profile, page);
  await expect(announcer(page)).toContainText(/You won in \d+ moves/);
  await expect(winPanel(page)).toBeFocused();
});

test('each dialog is named, takes the focus, and gives it back', async ({ profile }) => {
  const page = await openGame(profile, started());
  for (const [action, name] of Object.entries({
    'choose-deal': 'Choose a deal',
    'new-game': 'Leave this game?',
    statistics: 'Statistics',
    guide: 'How to play',
    settings: 'Settings',
  })) {
    await control(page, action).press('Enter');
    await expect(dialog(page)).toHaveAccessibleName(name);
    expect(await focusIsInDialog(page), name).toBe(true);
    await closeDialog(page);
    await expect(control(page, action)).toBeFocused();
  }

  await test.step('also through a second dialog, and by the close button', async () => {
    await card(page, 'KH').press('g');
    await control(page, 'keys').press('Enter');
    await expect(dialog(page)).toHaveAccessibleName('Keys');
    await control(page, 'close').press('Enter');
    await expect(card(page, 'KH')).toBeFocused();
  });
  await test.step('a hasty Enter keeps the game', async () => {
    await page.keyboard.press('n');
    await expect(control(page, 'cancel')).toBeFocused();
  });
});

test('the focus goes to the table when the button that had it goes away', async ({ profile }) => {
  const page = await openGame(profile, lost(), { settings: { liveVerdict: true } });
  const expectFocusOnTable = (after: string) =>
    expect.soft.poll(async () => (await focusedPlace(page)).pile, { message: after, timeout: 5000 }).toBeDefined();

  await control(page, 'rewind').press('Enter');
  await expect(control(page, 'rewind')).toHaveCount(0);
  await expectFocusOnTable('after a rewind');

  await winDeal(profile, page);
  await control(page, 'replay').press('Enter');
  await expect(winPanel(page)).toHaveCount(0);
  await expectFocusOnTable('after the win screen');
});

test('with forced colours, suits, empty piles, marks and the focus can still be seen', async ({ launchProfile }) => {
  const profile = await launchProfile({ forcedColors: 'active', colorScheme: 'dark' });
  const page = await openGame(profile, started());
  const styleOf = (selector: string, property: string) =>
    page.locator(selector).evaluate((element, name) => getComputedStyle(element).getPropertyValue(name), property);

  const colours = [
    await styleOf('[data-card="KH"]', 'background-color'),
    await styleOf('[data-card="KH"] .deck-suit', 'fill'),
    await styleOf('[data-card="9S"] .deck-suit', 'fill'),
  ];
  expect(new Set(colours).size).toBe(3);

  // Backgrounds and shadows are gone in this mode, so each of these needs a line.
  const isLined = async (selector: string) => (await styleOf(selector, 'outline-style')) !== 'none';
  expect(await styleOf('[data-slot="cell-8"]', 'border-top-style')).toBe('solid');
  expect(await isLined('[data-card="8D"]')).toBe(false);
  await card(page, '7D').press('Space');
  await expect.poll(() => isLined('[data-card="8D"]')).toBe(true);
  await page.keyboard.press('ArrowLeft');
  await expect.poll(() => isLined('[data-card="KH"]')).toBe(true);
});
