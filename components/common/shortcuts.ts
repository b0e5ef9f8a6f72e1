import { i18n } from '#i18n';
import { usePage } from '@/stores/page';
import { usePreferences } from '@/stores/preferences';

export const COVER_KEY = 'b';

/** The letter on the key. On a layout without Latin letters, the letter in that place on a US keyboard. */
export function letterOf({ key, code, shiftKey, ctrlKey, metaKey }: KeyboardEvent): string {
  // With Shift, Arabic and Thai letter keys print punctuation, which in a combination is never what was meant.
  const printed = shiftKey && (ctrlKey || metaKey) ? /^[a-z]$/i : /^[ -~]$/;
  if (printed.test(key)) return key.toLowerCase();
  return /^Key([A-Z])$/.exec(code)?.[1].toLowerCase() ?? '';
}

/** From 0, for the keys in the places of 1 to 8, whatever a layout prints on them. */
export function pileIndexOf({ code, key }: KeyboardEvent): number | null {
  const digit = /^Digit([1-8])$/.exec(code)?.[1] ?? (code.startsWith('Numpad') ? /^[1-8]$/.exec(key)?.[0] : undefined);
  return digit ? Number(digit) - 1 : null;
}

/** Keys are a dialog's from the moment it is asked for, while its code still loads. */
export const isInDialog = (): boolean =>
  document.querySelector('dialog[open]') !== null ||
  Boolean((usePage().dialog ?? usePage().question) && !usePreferences().device.covered);

/** A combination with Ctrl, Alt or Meta is the browser's. */
export const hasModifier = (event: KeyboardEvent): boolean => event.ctrlKey || event.altKey || event.metaKey;

const FIELDS = 'input:not([type="checkbox"]):not([type="radio"]), textarea, select, [contenteditable]';

/** Typed into a field, or already answered by the control that has the focus. The game leaves such a key alone. */
export const isTaken = ({ target, defaultPrevented, isComposing }: KeyboardEvent): boolean =>
  defaultPrevented || isComposing || (target instanceof Element && target.closest(FIELDS) !== null);

export const isShortcut = (event: KeyboardEvent): boolean => usePreferences().settings.shortcuts && !hasModifier(event);

/** A label with its single key, unless those are switched off. */
export const withKey = (action: string, key: string): string =>
  usePreferences().settings.shortcuts ? i18n.t('action.withKey', { action, key: key.toUpperCase() }) : action;
