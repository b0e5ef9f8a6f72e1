import { browser } from 'wxt/browser';
import { clockKey, gameKey, SLOTS } from '../saved-game';
import { unattended } from '../unattended';
import { forgetVersion } from './local-games';
import { PROGRESS_KEYS } from './merge';
import { Scheduler } from './scheduler';

/** Long enough to gather a few quick moves into one write. */
const MOVE_DELAY_MS = 2000;

/** Items that were written together can arrive one by one, and so can the events that woke the background. */
const ARRIVAL_DELAY_MS = 200;

/** Must be called as the background starts: only a listener added then can wake it. */
export function startSync(): void {
  const scheduler = new Scheduler();
  const runSoon = (): void => scheduler.request(ARRIVAL_DELAY_MS);

  function onLocalChange(keys: string[]): void {
    for (const slot of SLOTS) {
      if (keys.some((key) => key.startsWith(`set-aside:${gameKey(slot)}:`))) unattended(forgetVersion(slot));
    }
    // A tab writes its clock as it hides or closes.
    if (SLOTS.some((slot) => keys.includes(clockKey(slot)))) scheduler.request(0, true);
    else if (PROGRESS_KEYS.some((key) => keys.includes(key))) scheduler.request(MOVE_DELAY_MS);
  }

  browser.storage.onChanged.addListener((changes, area) => {
    if (area === 'local') onLocalChange(Object.keys(changes));
    if (area === 'sync') runSoon();
  });
  browser.alarms.onAlarm.addListener(runSoon);
  browser.runtime.onStartup.addListener(runSoon);
  // Changes can land before a listener is there to hear of them.
  runSoon();
}
