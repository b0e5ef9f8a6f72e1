import { useFocusRule } from './focus';
import { useWindowEvent } from './listen';
import { useStrayClickGuard } from './stray-click';

/** What browsers report for a key that an input method has used, also when that key has just ended the composition. */
const INPUT_METHOD_KEY_CODE = 229;

/** Esc in an input method, as for Japanese, ends the composition. It must not also close a form or a dialog. */
function useCompositionGuard(): void {
  function onKey(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || !(event.isComposing || event.keyCode === INPUT_METHOD_KEY_CODE)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  useWindowEvent('keydown', onKey, { capture: true });
}

/** What every page does about keys, focus and clicks, from the first frame that takes input. */
export function usePageGuards(): void {
  useCompositionGuard();
  useFocusRule();
  useStrayClickGuard();
}
