import { useWindowEvent } from './listen';

/**
 * Drops a click that was not meant for what it hit: the second half of a double-click whose first half brought a new
 * control under the pointer, or a click on something that has yet to fade in. The `mousedown` of such a click reaches
 * its listeners with `defaultPrevented` set. Controls that are made to be clicked one after another in one spot, like the
 * crosses of a list whose rows move up, share a value of `data-series` and count as one control. One that would
 * undo, skip or repeat its own work is marked `data-once`, and takes no second half at all.
 */
export function useStrayClickGuard(): void {
  let pressed: Element | string | null | undefined;
  let isStray = false;

  function onPress(event: MouseEvent): void {
    const control = (event.target as Element).closest?.('a, button, label, summary, .field, dialog, [data-board]');
    const identity = control?.getAttribute('data-series') ?? control;
    isStray =
      (event.detail > 1 && identity !== pressed) || control?.checkVisibility({ opacityProperty: true }) === false;
    pressed = control?.hasAttribute('data-once') ? undefined : identity;
    if (isStray) event.preventDefault();
  }

  function onClick(event: MouseEvent): void {
    // A click by a key or a screen reader has no press, and a detail of 0.
    if (!isStray || event.detail === 0) return;
    event.preventDefault();
    event.stopPropagation();
  }

  useWindowEvent('mousedown', onPress, { capture: true });
  useWindowEvent('click', onClick, { capture: true });
}
