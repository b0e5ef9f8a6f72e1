import { version } from '@/package.json';
import { readPageItem, writePageItem } from '@/progress/page-storage';

// Starting Vue and reading storage take longer than a blank page does. So each tab leaves a picture of itself, as
// markup, and the next one shows that until its own board is ready. The picture is never read as game data.

const FRAME_KEY = 'first-frame';

/** Chromium adds its footer and bookmarks bar a moment after the page starts, so the window may begin this much taller. */
const LATE_BARS_PX = 110;

interface Frame {
  /** The release, the language and the window's width. */
  fits: string;
  height: number;
  markup: string;
}

const circumstances = (): string => [version, navigator.language, innerWidth].join();

export function showFirstFrame(): void {
  if (location.hash !== '' || 'covered' in document.documentElement.dataset) return;
  const frame = readPageItem(FRAME_KEY) as Frame | null;
  if (frame?.fits !== circumstances()) return;
  const spare = innerHeight - frame.height;
  if (spare < 0 || spare > LATE_BARS_PX) return;
  const picture = new DOMParser().parseFromString(frame.markup, 'text/html').querySelector('.page');
  if (picture) document.documentElement.append(picture);
}

export const shownFirstFrame = (): Element | null => document.querySelector('html > .page');

export const keepFirstFrame = (markup: string | null): void =>
  writePageItem(FRAME_KEY, markup === null ? null : { fits: circumstances(), height: innerHeight, markup });
