import { onMounted, onUnmounted } from 'vue';
import { useWindowEvent } from './listen';

/** Calls back when the control that had the focus has left the page, which would leave a screen reader nowhere. */
export function useLostFocus(onLost: () => unknown): void {
  let focused: Element | null = null;
  const observer = new MutationObserver(() => {
    if (!focused || focused.isConnected) return;
    focused = null;
    if (document.activeElement === document.body) onLost();
  });

  useWindowEvent('focusin', (event) => (focused = event.target as Element));
  onMounted(() => observer.observe(document.body, { childList: true, subtree: true }));
  onUnmounted(() => observer.disconnect());
}
