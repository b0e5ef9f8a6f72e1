import type { Page } from '@playwright/test';

const SHIFT = 8;

/** Presses a key as any layout reports it: `key` is what it prints, and `code` its place on a US keyboard. */
export async function pressKey(page: Page, key: string, code: string, shift = false) {
  const session = await page.context().newCDPSession(page);
  for (const type of ['keyDown', 'keyUp'] as const) {
    await session.send('Input.dispatchKeyEvent', { type, key, code, modifiers: shift ? SHIFT : 0 });
  }
  await session.detach();
}

/** The card or empty pile that has the focus. */
export const focusedPlace = (page: Page) =>
  page.evaluate(() => {
    const { card, pile, slot } = (document.activeElement as HTMLElement).dataset;
    return { card, pile: pile ?? slot };
  });

const ROWS = ['foundation', 'cell', 'column'];

/** Moves the focus by arrows alone to a pile, and there to a card if one is named. */
export async function walkTo(page: Page, pile: string, card?: string) {
  const rowOf = (name: string) => ROWS.indexOf(name.split('-')[0]);
  const depthOf = async (name?: string) => Number(await page.getAttribute(`[data-card="${name}"]`, 'data-depth'));
  for (let presses = 0; presses < 60; presses++) {
    const here = await focusedPlace(page);
    if (here.pile === pile && (!card || here.card === card)) return;
    const rowsDown = rowOf(pile) - rowOf(here.pile ?? pile);
    const down = here.pile === pile ? (await depthOf(card)) - (await depthOf(here.card)) : rowsDown;
    const alongRow = (here.pile ?? '') > pile ? 'ArrowLeft' : 'ArrowRight';
    await page.keyboard.press(down === 0 ? alongRow : down > 0 ? 'ArrowDown' : 'ArrowUp');
  }
  throw new Error(`The arrows never reached ${card ?? 'the top'} in ${pile}`);
}
