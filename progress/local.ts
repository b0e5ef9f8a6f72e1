import { browser } from 'wxt/browser';
import { type Items, setAside, type Stored } from './stored';

export const readLocal = (keys: string[]): Promise<Items> => browser.storage.local.get(keys);

/**
 * The way to change `storage.local`. The lock spans tabs, popup and background, so nothing comes between the read and
 * the write, and all changes land together. `change` returns null to write nothing.
 */
export async function updateLocal(
  keys: string[],
  change: (stored: Items) => Items | null | Promise<Items | null>,
): Promise<void> {
  await navigator.locks.request('storage.local', async () => {
    const changes = await change(await readLocal(keys));
    if (changes && Object.keys(changes).length > 0) await browser.storage.local.set(changes);
  });
}

/** For a page that is hiding or closing: it may live long enough for a bare write, and for nothing more. */
export const writeUnlocked = async (items: Items): Promise<void> => browser.storage.local.set(items);

/** Rewrites one key. Corrupt data is set aside first, and a later release's data is left as it is. */
export const rewriteLocal = <T>(
  key: string,
  read: (raw: unknown) => Stored<T>,
  make: (stored: T | null) => Items,
): Promise<void> =>
  updateLocal([key], (items) => {
    const stored = read(items[key]);
    if (stored.state === 'newer') return null;
    return {
      ...(stored.state === 'corrupt' && setAside(key, items[key], Date.now())),
      [key]: make(stored.state === 'ok' ? stored.value : null),
    };
  });

/** Calls back with the new values whenever any page changes one of the keys. Returns a way to stop. */
export function watchLocal(keys: string[], onChange: (changed: Items) => void): () => void {
  const listener = (changes: Record<string, { newValue?: unknown }>): void => {
    const changed = keys.filter((key) => key in changes);
    if (changed.length > 0) onChange(Object.fromEntries(changed.map((key) => [key, changes[key].newValue])));
  };
  browser.storage.local.onChanged.addListener(listener);
  return () => browser.storage.local.onChanged.removeListener(listener);
}
