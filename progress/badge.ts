import { browser } from 'wxt/browser';
import { readLocal, watchLocal } from './local';
import { gameFiguresOf } from './results/statistics';
import { openBook, RESULT_KEYS } from './results/storage';
import { SETTINGS_KEY, settingsOf } from './settings';
import { unattended } from './unattended';

const KEYS = [SETTINGS_KEY, ...RESULT_KEYS];
const BADGE_COLOUR = '#1f6b4a';

/** The toolbar has room for four characters. */
const badgeText = (streak: number): string =>
  streak === 0 ? '' : streak > 9999 ? `${Math.floor(streak / 1000)}k` : String(streak);

async function updateBadge(): Promise<void> {
  const stored = await readLocal(KEYS);
  const streak = settingsOf(stored[SETTINGS_KEY]).badge ? gameFiguresOf(openBook(stored).book.ledger).streak : 0;
  await browser.action.setBadgeText({ text: badgeText(streak) });
  if (streak > 0) await browser.action.setBadgeBackgroundColor({ color: BADGE_COLOUR });
}

/** Keeps the win streak on the toolbar button while the setting is on. */
export function startBadge(): void {
  watchLocal(KEYS, () => unattended(updateBadge()));
  unattended(updateBadge());
}
