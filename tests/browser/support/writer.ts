import type { browser } from 'wxt/browser';
import { inboxName } from '@/progress/saving/changes';
import type { Items } from '@/progress/storage/keys';
import { evaluate, type Evaluator } from '@/scripts/drive/evaluate';
import { type Area, readStorage, writeStorage } from '@/scripts/drive/storage';

declare const chrome: typeof browser;
declare const self: { resumeWriter(): Promise<void> };

/** A new inbox key makes the writer take a turn, which opens by reading that key. There it is made to wait. */
async function pauseWriter(knock: string) {
  const { local } = ('document' in self ? (await chrome.runtime.getBackgroundPage()).browser : chrome).storage;
  const { get } = local;
  await new Promise((paused) => {
    local.get = (names) => {
      if (!names?.includes(knock)) return get.call(local, names);
      local.get = get;
      paused(chrome.storage.local.remove(knock));
      return new Promise((answer) => (self.resumeWriter = async () => answer(await local.get(names))));
    };
    void chrome.storage.local.set({ [knock]: true });
  });
}

/**
 * Changes local storage between two turns of the background's writer. A bare write could land after the writer has
 * read a key and before it writes it, and would be lost. `target` is Chromium's background, or any Firefox page.
 */
export async function changeLocal(target: Evaluator, change: (stored: Items) => Items): Promise<void> {
  await evaluate(target, pauseWriter, inboxName(Date.now()));
  await writeStorage(target, change(await readStorage(target)));
  await evaluate(target, () => self.resumeWriter());
}

export const writeItems = (target: Evaluator, items: Items, area: Area = 'local'): Promise<void> =>
  area === 'local' ? changeLocal(target, () => items) : writeStorage(target, items, area);
