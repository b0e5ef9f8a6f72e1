import { expect, it, vi } from 'vitest';
import { localDate } from '@/progress/dates';
import type { Outcome } from '@/progress/outcome';
import { type Book, withOutcomes } from '@/progress/results/book';
import { FOLD_BATCH, KEPT_RESULTS } from '@/progress/results/fold';
import { timelineOf } from '@/progress/results/ledger';
import { openBook } from '@/progress/results/storage';
import { makeSettingsRecord, SETTING_CHOICES, SETTINGS_KEY } from '@/progress/settings';
import { MAX_SHARED_STEPS } from '@/progress/sync/shorten';
import { Cloud } from '../support/cloud';
import { DAY, Device, HOUR, makeDevices, MINUTE, settle, START, useFakeWorld, wait } from '../support/device';
import { ITEM_QUOTA, TOTAL_QUOTA } from '../support/fake-storage';
import { allExpectedFigures } from '../support/history';
import { daily, Dice, moved, started, untouched } from '../support/samples';

useFakeWorld();

const DAYS = 3650;
const GAMES_A_DAY = 20;
const REINSTALLS = 20;
/** The devices take turns, each for so many days. */
const SPELL = 50;
/** Earlier games are recorded a spell at a time, to be quick. They end up folded, where their times take no room. */
const TIMED_DAYS = 150;

it('keeps ten years of twenty games a day, on five devices with twenty reinstalls, under 75% of the quota', async () => {
  const dice = new Dice('ten years');
  const cloud = new Cloud();
  const devices = makeDevices(5);
  const everyDevice = [...devices];
  const history: Outcome[] = [];

  function record(book: Book, outcomes: Outcome[]): Book {
    wait(MINUTE + dice.below(HOUR));
    history.push(...outcomes);
    return withOutcomes(book, outcomes, Date.now());
  }

  async function play(device: Device, change: (book: Book) => Book) {
    await device.connect(cloud);
    const { book, save } = openBook(device.local.items);
    await device.local.set(save(change(book), Date.now()));
    await device.connect(cloud);
  }

  function playSpell(book: Book, firstDay: number): Book {
    const days = Array.from({ length: SPELL }, (_, day) => {
      const start = START + (firstDay + day) * DAY;
      const games = Array.from({ length: GAMES_A_DAY }, () => dice.outcome(0.05));
      return { start, outcomes: [daily(localDate(new Date(start))), ...games] };
    });
    vi.setSystemTime(days[0].start);
    if (firstDay < DAYS - TIMED_DAYS)
      return record(
        book,
        days.flatMap(({ outcomes }) => outcomes),
      );
    for (const { start, outcomes } of days) {
      vi.setSystemTime(start);
      for (const outcome of outcomes) book = record(book, [outcome]);
    }
    return book;
  }

  for (let spell = 0; spell < DAYS / SPELL; spell++) {
    await play(devices[spell % 5], (book) => playSpell(book, spell * SPELL));
    if (spell % 3 === 1 && everyDevice.length < 5 + REINSTALLS && spell >= 4) {
      everyDevice.push((devices[(spell + 1) % 5] = new Device()));
      cloud.wipe();
      await devices[spell % 5].connect(cloud);
    }
  }

  // The worst moment: just before a fold, with the longest games that travel whole, and every setting changed.
  const [device] = devices;
  await play(device, (book) => {
    const room = KEPT_RESULTS + FOLD_BATCH - timelineOf(book.ledger).length;
    return Array.from({ length: room }).reduce<Book>((current) => record(current, [dice.outcome()]), book);
  });
  const changes = Object.entries(SETTING_CHOICES).map(([name, [, value]]) => [name, { value, at: Date.now() }]);
  await device.local.set({ [SETTINGS_KEY]: makeSettingsRecord(Object.fromEntries(changes)) });
  await device.save(started(200, MAX_SHARED_STEPS));
  await device.save(moved(untouched(201, '2041-01-01'), MAX_SHARED_STEPS));
  await settle(cloud, devices);

  const { sizes } = device.sync;
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(0.75 * TOTAL_QUOTA);
  expect(Math.max(...sizes)).toBeLessThan(ITEM_QUOTA);
  expect(everyDevice.flatMap(({ sync }) => sync.refusals)).toEqual([]);
  expect(openBook(device.local.items).book.ledger.logs.size).toBe(5 + REINSTALLS);
  const expected = { ...allExpectedFigures(history), bestDailyStreak: DAYS };
  expect(expected.played).toBeGreaterThanOrEqual(DAYS * GAMES_A_DAY);
  for (const { statistics } of devices) expect(statistics).toMatchObject(expected);
});
