import { shallowRef } from 'vue';

/** The serial makes a screen reader speak the same words twice in a row. */
export const announcement = shallowRef({ text: '', serial: 0 });

export function announce(text: string): void {
  announcement.value = { text, serial: announcement.value.serial + 1 };
}
