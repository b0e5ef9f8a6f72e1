import { afterEach, beforeEach, vi } from 'vitest';
import { fakeBrowser } from 'wxt/testing/fake-browser';
import { exportBackup, importBackup, readBackup } from '@/progress/backup';
import { localDate } from '@/progress/dates';
import type { Outcome } from '@/progress/outcome';
import { randomId } from '@/progress/random-id';
import { recordOutcomes, resetStatistics, RESULT_KEYS, type Statistics, statisticsOf } from '@/progress/results';
import { gameKey, makeGameRecord, offerKey, readGameRecord, type SavedGame, type Slot } from '@/progress/saved-game';
import { readOffer, resolveOffer } from '@/progress/sync/offer';
import { syncOnce } from '@/progress/sync/pass';
import { SYNC_STATUS_KEY, syncProblemOf } from '@/progress/sync/status';
import type { Cloud } from './cloud';
import { Area, SyncArea } from './fake-storage';
import { Dice } from './samples';

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
export const YEAR = 365 * DAY;
export const START = Date.UTC(2030, 2, 1, 12);

export const wait = (ms: number): void => void vi.setSystemTime(Date.now() + ms);

/** Gives each test of the file a clock that moves only when told to, and the same random ids in every run. */
export function useFakeWorld(): void {
  beforeEach(({ task }) => {
    vi.useFakeTimers({ now: START, toFake: ['Date', 'performance', 'setTimeout', 'clearTimeout'] });
    const dice = new Dice(task.name);
    vi.stubGlobal('crypto', { getRandomValues: (bytes: Uint8Array) => bytes.map(() => dice.below(256)) });
  });
  afterEach(() => {
    vi.useRealTimers();
    vi.unstubAllGlobals();
  });
}

/** One browser. The real code runs on it while `run` has put its storage and its clock in place. */
export class Device {
  readonly local = new Area();
  readonly sync = new SyncArea();
  clockError = 0;

  async run<T>(work: () => T | Promise<T>): Promise<T> {
    Object.assign(fakeBrowser, { storage: { local: this.local, sync: this.sync } });
    wait(this.clockError);
    try {
      return await work();
    } finally {
      wait(-this.clockError);
    }
  }

  /** Each outcome takes a second, and a minute passes after them. */
  async record(...outcomes: Outcome[]): Promise<void> {
    await this.run(() => this.local.set(recordOutcomes(this.local.pick(RESULT_KEYS), outcomes, Date.now())));
    wait(outcomes.length * 1000 + MINUTE);
  }

  /** Saves a game as a tab does. */
  async save(saved: SavedGame, ...outcomes: Outcome[]): Promise<void> {
    await this.local.set({ [gameKey(saved.daily ? 'daily' : 'regular')]: makeGameRecord(randomId(), saved) });
    if (outcomes.length > 0) await this.record(...outcomes);
  }

  /** One pass of the background, late enough for a write to be due. */
  async pass(): Promise<void> {
    wait(10_000);
    await this.run(syncOnce);
  }

  /** A spell online: receive, merge, send. */
  async connect(cloud: Cloud): Promise<void> {
    cloud.exchange(this.sync);
    await this.pass();
    cloud.exchange(this.sync);
  }

  get statistics(): Statistics {
    return statisticsOf(this.local.pick(RESULT_KEYS), localDate(new Date()));
  }

  get problem() {
    return syncProblemOf(this.local.items[SYNC_STATUS_KEY]);
  }

  game(slot: Slot = 'regular'): SavedGame | null {
    const stored = readGameRecord(this.local.pick([gameKey(slot)])[gameKey(slot)]);
    return stored.state === 'ok' ? stored.value.saved : null;
  }

  offer(slot: Slot = 'regular'): SavedGame | null {
    return readOffer(this.local.pick([offerKey(slot)])[offerKey(slot)]);
  }

  choose(choice: 'mine' | 'theirs', slot: Slot = 'regular'): Promise<void> {
    return this.run(() => resolveOffer(slot, choice));
  }

  reset(): Promise<void> {
    return this.run(resetStatistics);
  }

  export(): Promise<{ file: string; code: string }> {
    return this.run(exportBackup);
  }

  async import(text: string): Promise<void> {
    const reading = await readBackup(text);
    if (!reading.ok) throw new Error(`The backup was refused as ${reading.reason}`);
    await this.run(() => importBackup(reading.backup));
  }
}

export const makeDevices = (count: number): Device[] => Array.from({ length: count }, () => new Device());

/** Connects the devices in turn until none has anything more to write. Throws if they never stop. */
export async function settle(cloud: Cloud, devices: Device[]): Promise<void> {
  const activity = () => devices.reduce((sum, { local, sync }) => sum + local.writes.length + sync.writes.length, 0);
  for (let round = 0; round < 8; round++) {
    const [writes, texts] = [activity(), [...cloud.texts].join()];
    for (const device of devices) await device.connect(cloud);
    if (activity() === writes && [...cloud.texts].join() === texts) return;
  }
  throw new Error('The devices keep writing');
}
