import { usePreferences } from '@/stores/preferences';

/** The letter on the key. On a layout without Latin letters, the letter in that place on a US keyboard. */
export function letterOf({ key, code }: KeyboardEvent): string {
  if (/^[\x20-\x7e]$/.test(key)) return key.toLowerCase();
  return /^Key([A-Z])$/.exec(code)?.[1].toLowerCase() ?? '';
}

/** From 0, for the keys in the places of 1 to 8, whatever a layout prints on them. */
export function pileIndexOf({ code, key }: KeyboardEvent): number | null {
  const digit = /^Digit([1-8])$/.exec(code)?.[1] ?? (code.startsWith('Numpad') ? /^[1-8]$/.exec(key)?.[0] : undefined);
  return digit ? Number(digit) - 1 : null;
}

/** Keys in a dialog are the dialog's, and a combination with Ctrl, Alt or Meta is the browser's. */
export const isInDialog = (): boolean => document.querySelector('dialog[open]') !== null;
export const hasModifier = (event: KeyboardEvent): boolean => event.ctrlKey || event.altKey || event.metaKey;

const isTyping = ({ target }: KeyboardEvent): boolean => target instanceof Element && target.matches('.field');

export const isShortcut = (event: KeyboardEvent): boolean =>
  usePreferences().settings.shortcuts && !hasModifier(event) && !event.isComposing && !isTyping(event);
