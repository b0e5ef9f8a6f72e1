// These run in the page, so each stands alone.

/** Frames count from 1 at the first one after the button is released. */
export interface ClickTimes {
  /** A glide's first frame still draws the card where it was. */
  startFrame: number;
  movedFrame: number;
  movedMs: number;
}

export async function watchClick(name: string): Promise<ClickTimes> {
  const card = document.querySelector(`[data-card="${name}"]`)!;
  const before = card.getBoundingClientRect();
  const release = await new Promise<Event>((resolve) => {
    addEventListener('pointerup', resolve, { capture: true, once: true });
  });
  let startFrame = Infinity;
  for (let frame = 1; frame <= 120; frame++) {
    await new Promise(requestAnimationFrame);
    const { x, y } = card.getBoundingClientRect();
    const hasMoved = Math.hypot(x - before.x, y - before.y) >= 1;
    if (hasMoved || card.getAnimations().length > 0) startFrame = Math.min(startFrame, frame);
    if (hasMoved) return { startFrame, movedFrame: frame, movedMs: performance.now() - release.timeStamp };
  }
  throw new Error(`${name} did not move`);
}

/** Until a card is lifted the timer runs on, and a new second costs a layout that is not the lifting's. */
export async function passTick(): Promise<void> {
  const shown = (): unknown => document.querySelector('[data-stat="seconds"]')?.textContent;
  const before = shown();
  while (before && shown() === before) await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
}

/** The intervals between frames, from now until the button is released. */
export async function watchDrag(): Promise<number[]> {
  let isDown = true;
  addEventListener('pointerup', () => (isDown = false), { capture: true, once: true });
  const times: number[] = [];
  for (let time = await new Promise(requestAnimationFrame); isDown; time = await new Promise(requestAnimationFrame)) {
    times.push(time);
  }
  return times.slice(1).map((time, index) => time - times[index]);
}

/** The least that a page could do: a click shifts a box at once, and a drag carries the boxes of a run. */
export function makeBoxesMovable(run: string[]): void {
  const boxes = [...document.querySelectorAll<HTMLElement>('[data-card]')];
  const carried = boxes.filter((box) => run.includes(box.dataset.card!));
  const shift = (some: HTMLElement[], x: number, y: number): void =>
    some.forEach((box) => (box.style.translate = `${x}px ${y}px`));
  let press: PointerEvent | null = null;
  let hasDragged = false;

  for (const box of carried) box.style.willChange = 'translate';
  shift(boxes, 0, 0);
  addEventListener('pointerdown', (event) => ([press, hasDragged] = [event, false]));
  addEventListener('pointermove', ({ x, y }) => {
    hasDragged = true;
    if (press) shift(carried, x - press.x, y - press.y);
  });
  addEventListener('pointerup', ({ target }) => {
    if (hasDragged) shift(carried, 0, 0);
    else shift([target as HTMLElement], 0, -150);
    press = null;
  });
  addEventListener('put-back', () => shift(boxes, 0, 0));
}
