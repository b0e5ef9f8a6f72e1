import { readPageItem, writePageItem } from '@/progress/page-storage';

// Starting Vue and reading storage take longer than a blank page does. So each tab leaves a picture of itself, as
// markup, and the next one shows that until its own board is ready. The picture is never read as game data.

const FRAME_KEY = 'first-frame';

/** A picture fits only the window size and the build that it was taken in. */
const circumstances = (): string =>
  [
    innerWidth,
    innerHeight,
    navigator.language,
    document.querySelector('script[type="module"]')?.getAttribute('src'),
  ].join();

export function showFirstFrame(): void {
  const frame = readPageItem(FRAME_KEY) as { fits?: unknown; markup?: unknown } | null;
  const isWanted = location.hash === '' && !('covered' in document.documentElement.dataset);
  if (!isWanted || frame?.fits !== circumstances() || typeof frame.markup !== 'string') return;
  const picture = new DOMParser().parseFromString(frame.markup, 'text/html').body.firstElementChild;
  if (picture) document.documentElement.append(picture);
}

export const shownFirstFrame = (): Element | null => document.querySelector('html > .page');

export const keepFirstFrame = (markup: string | null): void =>
  writePageItem(FRAME_KEY, markup === null ? null : { fits: circumstances(), markup });
