import { beforeEach, describe, expect, it } from 'vitest';
import { localDate } from '@/progress/dates';
import type { Outcome } from '@/progress/outcome';
import { withOutcomes } from '@/progress/results/book';
import { mergeLedgers } from '@/progress/results/ledger';
import { openBook } from '@/progress/results/storage';
import { makeSettingsRecord, SETTINGS_KEY, settingsOf } from '@/progress/settings';
import { Cloud } from '../support/cloud';
import { DAY, Device, makeDevices, settle, useFakeWorld, wait, YEAR } from '../support/device';
import { allExpectedFigures } from '../support/history';
import { daily, Dice, loss, started, untouched, win, wins } from '../support/samples';

useFakeWorld();

let cloud: Cloud;
let a: Device;
let b: Device;

beforeEach(() => {
  cloud = new Cloud();
  [a, b] = makeDevices(2);
});

async function expectBoth(figures: object) {
  await settle(cloud, [a, b]);
  expect(a.statistics).toMatchObject(figures);
  expect(b.statistics).toEqual(a.statistics);
}

describe('devices that play apart', () => {
  it.each(['A', 'B'])('end with five wins after three and two, when %s reconnects first', async (first) => {
    await a.record(...wins(3));
    await b.record(...wins(2));
    await (first === 'A' ? a : b).connect(cloud);
    await expectBoth({ played: 5, won: 5, streak: 5 });
  });

  it('lose nothing to a fresh install', async () => {
    await a.record(...wins(3));
    await a.save(started(200));
    await b.save(untouched(7));
    await b.connect(cloud);
    await expectBoth({ won: 3 });
    expect([a.game(), b.game()]).toEqual([started(200), started(200)]);
  });

  it.each([
    ['30 days at 60 games a day', 2, 30, 30, DAY],
    ['300 games on each of five devices over a year', 5, 10, 30, 36 * DAY],
  ])('have the streaks of the whole history after %s', async (_, count, rounds, games, pause) => {
    const dice = new Dice(count);
    const devices = makeDevices(count);
    const [away, ...others] = devices;
    const history: Outcome[] = [];
    async function play(device: Device, length: number) {
      const outcomes = Array.from({ length }, () => dice.outcome(0.01));
      history.push(...outcomes);
      await device.record(...outcomes);
    }
    await play(away, 2150);
    await settle(cloud, devices);
    for (let round = 0; round < rounds; round++) {
      for (const device of devices) await play(device, games);
      await others[round % others.length].connect(cloud);
      wait(pause);
    }
    await settle(cloud, devices);
    for (const device of devices) expect(device.statistics).toMatchObject(allExpectedFigures(history));
  });

  it('pool their dailies', async () => {
    await a.record(daily(localDate(new Date())));
    wait(DAY);
    await b.record(daily(localDate(new Date())));
    await expectBoth({ dailyStreak: 2 });
  });

  it('merge their settings one by one, the later change winning', async () => {
    const set = (device: Device, at: number, values: object) => {
      const changes = Object.entries(values).map(([name, value]) => [name, { value, at }]);
      return device.local.set({ [SETTINGS_KEY]: makeSettingsRecord(Object.fromEntries(changes)) });
    };
    await set(a, 1, { theme: 'dark', sounds: true, fromLaterRelease: 'kept' });
    await set(b, 2, { theme: 'light', table: 'plum' });
    await settle(cloud, [a, b]);
    expect(settingsOf(a.local.items.settings)).toMatchObject({ theme: 'light', table: 'plum', sounds: true });
    expect(b.local.items.settings).toEqual(a.local.items.settings);
    expect(b.local.items.settings).toHaveProperty('changes.fromLaterRelease.value', 'kept');
  });

  it('both keep their results when one is a copy of the other’s browser profile', async () => {
    await a.record(win());
    b.local.replace(new Map(a.local.texts));
    await a.record(...wins(3));
    await b.record(loss(), win());
    await expectBoth({ played: 6, won: 5 });
    await a.record(win());
    await b.record(win());
    await expectBoth({ played: 8, won: 7 });
  });
});

describe('one game on two devices', () => {
  const id = 'one-game';

  it.each([
    ['won on both', win({ id }), win({ id })],
    ['left and then won', loss(id), win({ id })],
    ['won and then left', win({ id }), loss(id)],
  ])('is one win and no loss when %s', async (_, first, second) => {
    await a.record(win(), first);
    await b.record(second);
    await expectBoth({ played: 2, won: 2, streak: 2 });
  });

  it('is one loss when left on both', async () => {
    await a.record(loss(id));
    await b.record(loss(id));
    await expectBoth({ played: 1, won: 0 });
  });

  it('stays one win, also for a newcomer, when a fold comes between the two', async () => {
    await a.record(win({ id }), ...wins(500));
    await b.record(loss(id));
    await settle(cloud, [a, b]);
    await a.record(...wins(1800));
    await a.connect(cloud);
    b = new Device();
    await expectBoth({ played: 2301, streak: 2301 });
  });
});

describe('a wrong clock', () => {
  it.each([-60, -20, -2, 5, 200])(
    'that is %i years out loses nothing, and later results keep their order',
    async (years) => {
      await a.record(win());
      await settle(cloud, [a, b]);
      b.clockError = years * YEAR;
      await b.record(loss(), win({ helped: true }));
      await expectBoth({ recent: ['won', 'lost', 'helped'] });

      b.clockError = 0;
      await a.record(...wins(3));
      await b.record(loss());
      await a.record(win());
      await expectBoth({ recent: ['won', 'lost', 'helped', 'won', 'won', 'won', 'lost', 'won'] });
    },
  );

  it.each([-20, -2, 5])('that stays %i years out orders each result after those that it has seen', async (years) => {
    b.clockError = years * YEAR;
    for (let round = 0; round < 3; round++) {
      await b.record(loss());
      await expectBoth({ streak: 0 });
      await a.record(...wins(2));
      await expectBoth({ streak: 2, bestStreak: 2 });
    }
  });
});

describe('the surviving devices restore the mailbox', () => {
  it.each<[string, (old: Map<string, string>) => void]>([
    ['wiped by an uninstall', () => cloud.wipe()],
    ['reverted', (old) => (cloud.texts = old)],
    ['replaced at first sign-in', () => (cloud = Object.assign(new Cloud(), { texts: new Map([['other', '1']]) }))],
    ['turned to garbage', () => cloud.texts.forEach((_, key) => cloud.texts.set(key, '"garbage"'))],
  ])('after it is %s', async (_, destroy) => {
    await b.record(...wins(2300), daily(localDate(new Date())));
    await settle(cloud, [b, a]);
    const old = new Map(cloud.texts);
    await b.record(loss(), win());
    await b.save(started(200));
    await settle(cloud, [b, a]);

    destroy(old);
    b = new Device();
    await expectBoth({ played: 2302, streak: 1, bestStreak: 2300, dailyStreak: 1, problem: null });
    expect(b.game()).toEqual(started(200));
  });

  it('and the mailbox restores corrupt local results', async () => {
    await a.record(...wins(3));
    await a.connect(cloud);
    await a.local.set({ results: 'garbage' });
    await a.record(win());
    await settle(cloud, [a, b]);
    expect([a.statistics.won, b.statistics.won]).toEqual([4, 4]);
  });
});

describe('a later release’s data', () => {
  beforeEach(async () => {
    await a.record(...wins(2300), daily('2030-03-01'));
    await a.save(started(200));
    await a.local.set({ [SETTINGS_KEY]: makeSettingsRecord({ theme: { value: 'dark', at: 1 } }) });
    await settle(cloud, [a, b]);
  });

  it('in the mailbox is left alone and reported', async () => {
    cloud.texts.set('unknown', '');
    for (const key of cloud.texts.keys()) cloud.texts.set(key, '{"v":2}');
    const newer = Object.fromEntries(cloud.texts);
    await a.record(...wins(400), daily('2030-03-02'));
    await a.save(started(201));
    await settle(cloud, [a, b]);
    expect(Object.fromEntries(cloud.texts)).toMatchObject(newer);
    expect([a.problem, a.statistics.won, a.game()]).toEqual(['newer', 2700, started(201)]);
  });

  it('in local storage is left alone', async () => {
    const newer = Object.fromEntries(['results', 'settings', 'game:regular'].map((key) => [key, { v: 2 }]));
    await b.local.set(newer);
    await a.record(win());
    await a.save(started(201));
    await settle(cloud, [a, b]);
    expect(b.local.items).toMatchObject(newer);
    expect(b.statistics).toMatchObject({ won: 2301, problem: 'newer' });
  });
});

it('spreads the summary over several items when there have been hundreds of installations', async () => {
  const ledgers = wins(200).map((outcome) => withOutcomes(openBook({}).book, [outcome], Date.now()).ledger);
  const { book, save } = openBook({});
  await a.local.set(save({ ...book, ledger: ledgers.reduce(mergeLedgers) }, Date.now()));
  await a.reset();
  await a.record(...wins(2300));
  await expectBoth({ played: 2300 });
  expect([cloud.texts.has('summary:1'), a.problem]).toEqual([true, null]);
});
