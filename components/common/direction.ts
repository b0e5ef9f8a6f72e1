// Arabic and Hebrew mirror the page, so in them time runs from right to left.

const OPPOSITE_KEYS: Record<string, string | undefined> = { ArrowLeft: 'ArrowRight', ArrowRight: 'ArrowLeft' };

const isMirrored = (): boolean => document.documentElement.dir === 'rtl';

/** The key that would do the same on a page that runs from left to right. */
export const asLeftToRight = (key: string): string => (isMirrored() && OPPOSITE_KEYS[key]) || key;

/** How far along an element the pointer is, from 0 where a line of text starts to 1 where it ends. */
export function shareAlong(element: Element, { clientX }: MouseEvent): number {
  const { left, right, width } = element.getBoundingClientRect();
  return (isMirrored() ? right - clientX : clientX - left) / width;
}
