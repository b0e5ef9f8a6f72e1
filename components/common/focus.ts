import { debounce } from 'es-toolkit';
import { onMounted, onUnmounted } from 'vue';
import { useWindowEvent } from './listen';
import { hasModifier } from './shortcuts';

const CONTROLS = 'button, input, textarea, select, summary, a[href], [tabindex]';
const HOMES = '[data-focus-home]';

const canHoldFocus = (element: Element): boolean =>
  element.isConnected &&
  !element.closest('[inert], [aria-hidden="true"], :disabled') &&
  element.checkVisibility({ visibilityProperty: true });

const usableIn = (parent: ParentNode, selector: string): HTMLElement[] =>
  [...parent.querySelectorAll<HTMLElement>(selector)].filter(canHoldFocus);

/** The element that last had the focus, and then its ancestors, which a removed element no longer knows. */
let trail: Element[] = [];
/** Where the rule put the focus. A home that appears later, as the win panel does, takes over from it. */
let standIn: HTMLElement | undefined;
/** The focus is owed a place: there was none, as while the cover loads, or the browser has dropped it. */
let isWaiting = false;
let hasPressedKey = false;

/** A browser rings whatever is focused in a page that has had no click, as after a link. Here that takes a key. */
export const focusQuietly = (element: HTMLElement | null): void =>
  element?.focus(hasPressedKey ? {} : { focusVisible: false });

/** Focuses the last home in the open dialog or the page, or failing that the control nearest to where the focus was. */
export function sendFocusHome(): void {
  const scope = document.querySelector('dialog[open]') ?? document.body;
  const around = [...trail.filter((each) => each instanceof Element && scope.contains(each)), scope];
  standIn = usableIn(scope, HOMES).at(-1) ?? around.map((each) => usableIn(each, CONTROLS)[0]).find(Boolean);
  isWaiting = !standIn;
  standIn?.focus();
}

/**
 * The focus goes home whenever its element is removed, hidden, disabled or made inert, and when a key is pressed with
 * the focus nowhere. A page that nobody has touched is left alone, so a new tab starts in the address bar.
 */
export function useFocusRule(): void {
  function check(): void {
    const [focused] = trail;
    if (isWaiting || (focused && (focused === standIn || !canHoldFocus(focused)))) sendFocusHome();
  }

  // Checking makes the browser work out styles. So it gets a task of its own, and a drag does not pay for it at each step.
  const checkSoon = debounce(check, 0);
  const observer = new MutationObserver((changes) => {
    const isDrag = changes.every(({ target }) => (target as Element).hasAttribute('data-dragged'));
    if (!isDrag && (isWaiting || trail.length > 0)) checkSoon();
  });
  onMounted(() => observer.observe(document.body, { childList: true, attributes: true, subtree: true }));
  onUnmounted(() => {
    observer.disconnect();
    checkSoon.cancel();
    trail = [];
    isWaiting = false;
  });

  function onFocus(event: FocusEvent): void {
    trail = event.composedPath() as Element[];
    isWaiting = false;
  }

  function onKey(event: KeyboardEvent): void {
    hasPressedKey = true;
    standIn = undefined;
    // Afterwards, or this very key would press the control that gets the focus.
    setTimeout(() => {
      const isBrowsers = !event.defaultPrevented && (event.key === 'Tab' || hasModifier(event));
      if (!isBrowsers && document.activeElement === document.body) sendFocusHome();
    });
  }

  useWindowEvent('resize', check);
  useWindowEvent('focusin', onFocus);
  // By the time of the check, the element may be back.
  useWindowEvent('focusout', ({ target }) => (isWaiting ||= !canHoldFocus(target as Element)));
  useWindowEvent('pointerdown', () => (standIn = undefined));
  useWindowEvent('keydown', onKey, { capture: true });
}
