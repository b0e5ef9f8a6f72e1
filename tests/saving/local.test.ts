import { beforeEach, expect, test, vi } from 'vitest';
import { fakeBrowser } from 'wxt/testing/fake-browser';
import { deviceOf, makeDeviceRecord, readDeviceRecord } from '@/progress/device';
import { rewriteLocal, updateLocal, watchLocal } from '@/progress/local';

const { local } = fakeBrowser.storage;
const device = makeDeviceRecord(deviceOf(undefined));
const rewriteDevice = () => rewriteLocal('device', readDeviceRecord, () => device);

beforeEach(() => fakeBrowser.reset());

test('nothing comes between an update’s read and its write, and a failed one holds up no other', async () => {
  const count = () => updateLocal(['count'], async ({ count = 0 }) => ({ count: count + 1 }));
  const fail = () => updateLocal([], () => Promise.reject(new Error('Broken')));
  const ends = await Promise.allSettled([count(), fail(), count(), count()]);
  expect(ends.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled', 'fulfilled']);
  expect(await local.get(null)).toEqual({ count: 3 });
});

test('a rewrite sets a corrupt value aside', async () => {
  await local.set({ device: 'garbage' });
  await rewriteDevice();
  expect(Object.values(await local.get(null))).toEqual([device, 'garbage']);
});

test('a rewrite leaves a newer version’s value untouched', async () => {
  await local.set({ device: { v: 2 } });
  await rewriteDevice();
  expect(await local.get(null)).toEqual({ device: { v: 2 } });
});

test('a watcher hears of its own keys only, until it stops', async () => {
  const onChange = vi.fn();
  const stop = watchLocal(['mine'], onChange);
  await local.set({ mine: 1, other: 1 });
  await local.set({ other: 2 });
  stop();
  await local.set({ mine: 2 });
  expect(onChange.mock.calls).toEqual([[{ mine: 1 }]]);
});
