import type { Page } from '@playwright/test';
import { makeCard } from '@/core/cards';
import { newGame } from '@/core/game';
import {
  cardPoint,
  clickCard,
  dragCard,
  expect,
  gameAfter,
  holdCard,
  pilePoint,
  playMoves,
  pointerOf,
  readStat,
  test,
  winningLine,
} from './support';
import { kingsRunOfFour, runOfThree, SHORT_DEAL, started } from './support/games';
import {
  board,
  card,
  choice,
  control,
  dialog,
  expectDeal,
  expectGame,
  expectPile,
  expectStats,
  marked,
  nextFrames,
  openDialog,
  statusLine,
  STILL,
  typeDeal,
} from './support/screen';
import { openGame, showGame, wonGame } from './support/seeding';

const boxOf = async (page: Page, name: string) => (await card(page, name).boundingBox())!;

test.describe('with a mouse', () => {
  test.use({ profileOptions: STILL });

  test('a run follows the pointer, legal targets light up, and Esc puts it back', async ({ profile }) => {
    const page = await openGame(profile, runOfThree());
    const home = await boxOf(page, '9S');
    const grip = await cardPoint(page, 'JS');

    await holdCard(page, 'JS', { x: grip.x - 200, y: grip.y + 30 });
    await expect.poll(() => boxOf(page, '9S')).toEqual({ ...home, x: home.x - 200, y: home.y + 30 });
    expect(await marked(page, 'target')).toEqual(['QS']);

    await expect(card(page, '3H').locator('.deck-ink'), 'the face of the card beneath').toBeVisible();

    const target = await pilePoint(page, 'column-2');
    await page.mouse.move(target.x, target.y);
    await page.keyboard.press('Escape');
    await page.mouse.up();
    await expect.poll(() => boxOf(page, '9S')).toEqual(home);
    expect(await marked(page, 'target')).toEqual([]);
    await expectGame(page, runOfThree());

    await showGame(profile, page, kingsRunOfFour());
    const drop = await holdCard(page, '7D', 'column-8');
    await expect.poll(() => marked(page, 'target')).toEqual(['cell-3', 'cell-5']);
    // As a long message does that comes late.
    await page.locator('.status-line').evaluate((line) => (line.style.height = '52px'));
    await nextFrames(page);
    expect(await marked(page, 'target')).toEqual(['cell-3', 'cell-5']);
    await drop();
  });

  test('a double-click on a button acts once, whatever comes to lie under the pointer', async ({ profile }) => {
    const page = await openGame(profile, started());
    const clickAgain = async () => {
      await page.mouse.down({ clickCount: 2 });
      await page.mouse.up({ clickCount: 2 });
      await nextFrames(page);
    };

    await typeDeal(page, '1');
    await control(page, 'confirm').click();
    await expectDeal(page, 1);
    await clickAgain();
    expect.soft(await readStat(page, 'moves'), 'moves in the new deal').toBe(0);
    expect.soft(await statusLine(page).innerText()).toBe('A new deal. Want to see where the last one went wrong?');

    await openDialog(page, 'settings');
    await clickAgain();
    await expect(dialog(page)).toBeVisible();
  });

  test('in the popup too, a double-click acts once', async ({ profile }) => {
    const page = await profile.openPopup();
    await choice(page, 'Backup').click();
    await control(page, 'reset').click();
    await control(page, 'confirm').hover();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    await nextFrames(page);
    await expect(control(page, 'confirm')).toBeVisible();
  });

  test('pointing marks the card to build on, and a foundation shows the cards that are needed', async ({ profile }) => {
    const page = await openGame(profile, started());
    const { x, y } = await cardPoint(page, '7H');
    await page.mouse.move(x, y);
    await expect.poll(() => marked(page, 'parent')).toEqual(['8H']);

    const foundation = await pilePoint(page, 'foundation-C');
    await page.mouse.click(foundation.x, foundation.y);
    await expect.poll(() => marked(page, 'needed')).toEqual(['2D', '2H', '2S', 'AC']);
    await page.keyboard.press('x');
    await expect.poll(() => marked(page, 'needed')).toEqual([]);
  });
});

test.describe('on a touch screen', () => {
  test.use({ profileOptions: { ...STILL, hasTouch: true, viewport: { width: 360, height: 640 } } });

  test('a whole game is won by finger', async ({ profile }) => {
    const page = await profile.openTab(`#deal=${SHORT_DEAL}`);
    await clickCard(page, '3H', 'touch');
    await expectGame(page, started());
    await control(page, 'undo').tap();
    await expectGame(page, newGame(SHORT_DEAL));

    await playMoves(page, winningLine(SHORT_DEAL), { device: 'touch' });
    await expect(board(page)).toHaveAttribute('data-state', 'won');
  });

  test('a pen taps and drags, and a cancelled touch moves nothing', async ({ profile }) => {
    const page = await openGame(profile, started());
    await clickCard(page, 'KH', 'pen');
    await dragCard(page, '7D', 'column-6', 'pen');
    const game = gameAfter(SHORT_DEAL, ['3Hc', 'KHc', '7Dt']);
    await expectGame(page, game);

    const home = await boxOf(page, '5H');
    const session = await profile.context.newCDPSession(page);
    const [from, to] = [await cardPoint(page, '5H'), await pilePoint(page, 'cell-8')];
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [from] });
    await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [to] });
    await expect.poll(() => boxOf(page, '5H')).not.toEqual(home);
    await session.send('Input.dispatchTouchEvent', { type: 'touchCancel', touchPoints: [] });
    await expect.poll(() => boxOf(page, '5H')).toEqual(home);
    await expectGame(page, game);
  });
});

test.describe('with motion', () => {
  const glidingCards = (page: Page) =>
    page.locator('[data-card]').evaluateAll((cards) => cards.filter((each) => each.getAnimations().length > 0).length);

  test('no click, drag or undo is lost while cards glide', async ({ profile }) => {
    const page = await openGame(profile, started());
    const [king, five, seven] = [await cardPoint(page, 'KH'), await cardPoint(page, '5H'), await cardPoint(page, '7D')];
    const [nine, eight] = [await cardPoint(page, '9H'), await cardPoint(page, '8D')];
    // However slow the machine is, the cards are still in flight at the next input.
    await page.addStyleTag({ content: '.board { --glide: 1000s }' });

    await page.mouse.click(king.x, king.y);
    await expectPile(page, 'KH', 'cell-1');
    await expect.poll(() => glidingCards(page)).toBeGreaterThan(0);
    await page.mouse.click(five.x, five.y);
    await control(page, 'undo').click();
    const mouse = await pointerOf(page);
    await mouse.down(seven);
    await mouse.move(eight);
    await mouse.up(eight);
    // The King is still drawn over this spot.
    await page.mouse.click(nine.x, nine.y + 50);
    await expectGame(page, gameAfter(SHORT_DEAL, ['3Hc', 'KHc', '7Dt', '9Hc']));

    await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
    const [cell, rested] = [await page.locator('[data-slot="cell-1"]').boundingBox(), await boxOf(page, 'KH')];
    expect(rested).toMatchObject({ x: cell!.x, y: cell!.y });
  });

  test('a card that is let go glides on from there', async ({ profile }) => {
    const page = await openGame(profile, started());
    const grip = await cardPoint(page, '7D');
    await page.addStyleTag({ content: '.board-card { transition-delay: 1000s !important }' });
    const home = await boxOf(page, '7D');
    await dragCard(page, '7D', { x: grip.x - 230, y: grip.y + 17 });
    await expectPile(page, '7D', 'column-6');
    expect(await boxOf(page, '7D')).toEqual({ ...home, x: home.x - 230, y: home.y + 17 });
  });

  test('the win panel takes no click until it shows', async ({ profile }) => {
    const won = wonGame(SHORT_DEAL);
    const page = await openGame(profile, { ...won, cursor: won.cursor - 1 });
    await page.addStyleTag({ content: '.win-screen { --glide: 1000s }' });
    await clickCard(page, makeCard(won.steps.at(-1)!.card));
    const { x, y, width, height } = (await control(page, 'next-game').boundingBox())!;
    await page.mouse.click(x + width / 2, y + height / 2);
    await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
    await nextFrames(page);
    await expectDeal(page, SHORT_DEAL);
    await control(page, 'next-game').click();
    await expect(board(page)).toHaveAttribute('data-state', 'playing');
  });

  test('no part of a card is in motion when a panel has opened', async ({ profile }) => {
    const page = await openGame(profile, wonGame(SHORT_DEAL), { saved: { won: true } });
    await page.addStyleTag({ content: '.board { --glide: 1000s }' });
    await control(page, 'review').click();
    await expect(page.locator('[data-cost]').first()).toBeVisible();
    expect(await page.locator('.board-deck').evaluate((deck) => deck.getAnimations({ subtree: true }).length)).toBe(0);
  });

  test('a resumed game simply appears, and reduced motion stills the cards', async ({ profile }) => {
    await profile.context.addInitScript(() => {
      const note = () => document.documentElement.toggleAttribute('data-test-moved', true);
      for (const type of ['transitionrun', 'animationstart']) addEventListener(type, note, true);
    });
    const page = await openGame(profile, started());
    await expectStats(page, { par: 14 });
    await nextFrames(page);
    await expect(page.locator('html')).not.toHaveAttribute('data-test-moved');

    await page.emulateMedia({ reducedMotion: 'reduce' });
    await clickCard(page, 'KH');
    await expectPile(page, 'KH', 'cell-1');
    await nextFrames(page);
    await expect(page.locator('html')).not.toHaveAttribute('data-test-moved');

    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await clickCard(page, '5H');
    await expect(page.locator('html')).toHaveAttribute('data-test-moved');
  });
});
