import { defineStore } from 'pinia';
import { shallowReactive } from 'vue';
import { readLocal, watchLocal } from '@/progress/local';
import type { Items } from '@/progress/stored';

/** A live copy of the `storage.local` keys that this page has asked for. Other stores derive their state from it. */
export const useLocalItems = defineStore('localItems', () => {
  const items = shallowReactive<Items>({});

  /** Listens before it reads, so that no change can slip between the two. */
  async function track(keys: string[]): Promise<void> {
    watchLocal(keys, (changed) => Object.assign(items, changed));
    const read = await readLocal(keys);
    for (const key in read) if (!(key in items)) items[key] = read[key];
  }

  return { items, track };
});
