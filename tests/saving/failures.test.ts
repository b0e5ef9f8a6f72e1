import { expect, test, vi } from 'vitest';
import {
  LOSS,
  nextWrite,
  openTab,
  settle,
  STARTED,
  storedFigures,
  storedGame,
  useSteppedBrowser,
  WIN,
} from '../support/keepers';

useSteppedBrowser();

test('a failed write is shown and harms nothing, and the next move saves both', async () => {
  const tab = await openTab();
  tab.move();
  await nextWrite('fails');
  expect(tab.told).toEqual(['failed']);
  expect(await storedGame()).toEqual(STARTED);

  const last = tab.move();
  await settle();
  expect(tab.told.at(-1)).toBe('saved');
  expect(await storedGame()).toEqual({ ...last, cursor: 2 });
});

test('results outlast any number of failed writes, and count once', async () => {
  const tab = await openTab();
  tab.deal(7, [LOSS]);
  await nextWrite('fails');
  tab.move(0, [{ ...WIN, id: 'deal-007' }]);
  await nextWrite('fails');
  tab.deal(8);
  tab.move();
  await settle();
  expect(await storedFigures()).toMatchObject({ played: 2, won: 1, recent: ['lost', 'won'] });
});

test('a win rides on the write already queued behind the one that fails', async () => {
  const tab = await openTab();
  tab.move(0, [WIN]);
  tab.deal(7);
  await nextWrite('fails');
  await settle();
  expect((await storedFigures()).won).toBe(1);
});

test('a win that the player saw is kept when its write fails and the next one is stale', async () => {
  const [a, b] = [await openTab(), await openTab()];
  a.move(0, [WIN]);
  await nextWrite('fails');
  b.move(1);
  a.deal(7);
  await settle();
  a.move();
  await settle();
  expect((await storedFigures()).won).toBe(1);
});

test('a loss whose write failed is dropped once that game is back on the table', async () => {
  const [a, b] = [await openTab(), await openTab()];
  a.deal(7, [LOSS]);
  await nextWrite('fails');
  b.move();
  await settle();
  a.move();
  await settle();
  expect(await storedGame()).toMatchObject({ id: STARTED.id, cursor: 2 });
  expect((await storedFigures()).played).toBe(0);
});

test('saving works where localStorage is blocked', async () => {
  const blocked = () => {
    throw new Error('Blocked');
  };
  vi.stubGlobal('localStorage', { getItem: blocked, setItem: blocked, removeItem: blocked });
  const tab = await openTab();
  const last = tab.move();
  await settle();
  expect(await storedGame()).toEqual(last);
  expect(tab.told).toEqual(['saved']);
});
