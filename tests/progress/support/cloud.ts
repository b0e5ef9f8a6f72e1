import type { SyncArea } from './fake-storage';

/** The sync server, as Chromium's behaves. */
export class Cloud {
  texts = new Map<string, string>();
  /** What each device last had from the server. Where its area differs from that, it has written. */
  private readonly bases = new WeakMap<SyncArea, Map<string, string>>();

  /** Sends and receives the chosen keys. Of two writes to a key, the first to reach the server wins. */
  exchange(area: SyncArea, isChosen: (key: string) => boolean = () => true): void {
    const base = this.bases.get(area);
    if (!base) return this.signIn(area);
    const texts = new Map(area.texts);
    for (const key of new Set([...base.keys(), ...texts.keys(), ...this.texts.keys()])) {
      if (!isChosen(key)) continue;
      const text = this.texts.get(key) === base.get(key) ? texts.get(key) : this.texts.get(key);
      for (const map of [this.texts, base, texts]) {
        if (text === undefined) map.delete(key);
        else map.set(key, text);
      }
    }
    area.replace(texts);
  }

  /** A first sync, or sync switched on again: unless the server is empty, its data replaces all that the device has. */
  signIn(area: SyncArea): void {
    if (this.texts.size === 0) this.texts = new Map(area.texts);
    this.bases.set(area, new Map(this.texts));
    area.replace(new Map(this.texts));
  }

  /** What an uninstall on any one device does. */
  wipe(): void {
    this.texts = new Map();
  }
}
