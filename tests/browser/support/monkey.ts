import type { Page } from '@playwright/test';
import seedrandom from 'seedrandom';
import { makeCard } from '@/core/cards';
import { pileName } from '@/core/position';
import { legalMoves } from '@/core/rules';
import { type Point, readPosition } from '@/scripts/drive/board';
import { reload } from './screen';

const KEYS = [
  ...'12345678hhhhhhzzyrndsgobxcf?',
  ...['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Home', 'End', 'Enter', 'Space', 'Tab', 'Escape', 'Escape'],
  ...['Shift+Digit1', 'Shift+Digit5', 'Shift+Tab', 'Control+z', 'Control+Shift+z'],
];
const CONTROLS = 'button, label, input, textarea';

function pointsOn(selector: string): Point[] {
  const layer = (selector.includes('button') && document.querySelector('dialog[open]')) || document;
  return [...layer.querySelectorAll(selector)]
    .map((element) => element.getBoundingClientRect())
    .filter(({ width }) => width > 0)
    .map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + Math.min(height / 2, width / 8) }));
}

/** Does what an impatient player might, and waits for nothing. The same seed makes the same choices. */
export class Monkey {
  private readonly random: () => number;

  constructor(seed: string) {
    this.random = seedrandom(seed);
  }

  pick<T>(choices: readonly T[]): T {
    return choices[Math.floor(this.random() * choices.length)];
  }

  /** Takes one random action, and names it. */
  async act(page: Page): Promise<string> {
    const actions: [weight: number, name: string, run: () => Promise<unknown>][] = [
      [22, 'key', () => page.keyboard.press(this.pick(KEYS))],
      [14, 'hinted move', () => page.keyboard.type('hh')],
      [14, 'legal drag', () => this.legalDrag(page)],
      [12, 'card click', () => this.click(page, '[data-card]')],
      [12, 'control click', () => this.click(page, CONTROLS)],
      [8, 'drag', async () => this.drag(page, await this.pointOn(page, '[data-card]'), this.anyPoint(page))],
      [8, 'way out', () => this.wayOut(page)],
      [5, 'click', () => this.click(page, null)],
      [3, 'resize', () => page.setViewportSize({ width: this.between(360, 1920), height: this.between(325, 1080) })],
      [2, 'reload', () => reload(page)],
    ];
    const [, name, run] = this.pick(actions.flatMap((action) => Array<typeof action>(action[0]).fill(action)));
    await run();
    return name;
  }

  private between(least: number, most: number) {
    return least + Math.floor(this.random() * (most - least));
  }

  private anyPoint(page: Page): Point {
    const { width, height } = page.viewportSize()!;
    return { x: this.between(0, width), y: this.between(0, height) };
  }

  private async pointOn(page: Page, selector: string | null): Promise<Point> {
    return (selector && this.pick(await page.evaluate(pointsOn, selector))) || this.anyPoint(page);
  }

  private async click(page: Page, selector: string | null) {
    const { x, y } = await this.pointOn(page, selector);
    await page.mouse.click(x, y, { clickCount: this.pick([1, 1, 1, 2]) });
  }

  private async drag(page: Page, from: Point, to: Point) {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 2 });
    if (this.random() < 0.1) await page.keyboard.press(this.pick(KEYS));
    await page.mouse.up();
  }

  private async legalDrag(page: Page) {
    const move = this.pick(legalMoves(await readPosition(page)));
    if (!move) return page.keyboard.press('z');
    const from = await this.pointOn(page, `[data-card="${makeCard(move.card)}"]`);
    await this.drag(page, from, await this.pointOn(page, `[data-slot="${pileName(move.to)}"]`));
  }

  /** Without this, most of a long run would be spent behind a dialog or the cover, or in one lost game. */
  private async wayOut(page: Page) {
    const exits = ['uncover', 'close', 'rewind', 'next-game'].map((action) => `button[data-action="${action}"]`);
    await this.click(page, exits.join());
  }
}
