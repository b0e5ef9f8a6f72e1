import { useWindowEvent } from './listen';

const controlOf = (event: Event): Element | null =>
  (event.target as Element).closest?.('button, label, dialog, [data-board]') ?? null;

let firstControl: Element | null = null;

/** The second half of a double-click whose first half opened or closed something, so that it fell on another control. */
export const isStrayClick = (event: MouseEvent): boolean => event.detail === 2 && controlOf(event) !== firstControl;

export function useStrayClickGuard(): void {
  useWindowEvent('mousedown', (event) => event.detail < 2 && (firstControl = controlOf(event)), { capture: true });
  useWindowEvent(
    'click',
    (event) => {
      if (!isStrayClick(event)) return;
      event.preventDefault();
      event.stopPropagation();
    },
    { capture: true },
  );
}
