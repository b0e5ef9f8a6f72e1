import { describe, expect, test } from 'vitest';
import {
  allWrites,
  nextWrite,
  openTab,
  pageItems,
  settle,
  STARTED,
  storedFigures,
  storedGame,
  storeRaw,
  useSteppedBrowser,
  WIN,
} from '../support/keepers';

useSteppedBrowser();

async function reopen() {
  const tab = await openTab();
  await settle();
  return tab;
}

describe.each([
  ['before any write', []],
  ['just as the first write lands', ['kills']],
  ['between the writes', ['lands']],
  ['just as the last write lands', ['lands', 'kills']],
  ['after both writes', ['lands', 'lands']],
  ['after the first write failed', ['fails']],
  ['after the last write failed', ['lands', 'fails']],
  ['after both writes failed', ['fails', 'fails']],
])('a tab that wins, deals again and dies %s', (_, fates) => {
  async function playAndDie() {
    const tab = await openTab();
    tab.move(0, [WIN]);
    const last = tab.deal(7);
    for (const fate of fates) await nextWrite(fate);
    tab.close();
    return last;
  }

  test('loses nothing: the next tab shows its game at once, and saves it', async () => {
    const last = await playAndDie();
    const next = await openTab();
    expect(next.saved).toEqual(last);
    await settle();
    expect([next.saved, await storedGame()]).toEqual([last, last]);
    expect(await storedFigures()).toMatchObject({ played: 1, won: 1 });
    expect(pageItems.size).toBe(0);
  });

  test('loses nothing if the next tab dies too', async () => {
    const last = await playAndDie();
    (await openTab()).close();
    expect((await reopen()).saved).toEqual(last);
    expect(await storedFigures()).toMatchObject({ played: 1, won: 1 });
  });
});

test.each(['lands', 'fails'])('a move on a recovered game is saved when the recovery’s own write %s', async (fate) => {
  const dead = await openTab();
  dead.move();
  dead.close();
  const tab = await openTab();
  const last = tab.move();
  await nextWrite(fate);
  await settle();
  expect([tab.saved, await storedGame()]).toEqual([last, last]);
  expect(last.cursor).toBe(2);
});

test('a tab that was already open takes over a dead tab’s move when the player turns to it', async () => {
  const [dead, tab] = [await openTab(), await openTab()];
  tab.move();
  await settle();
  const last = dead.move(0, [WIN]);
  dead.close();
  tab.show();
  expect(tab.saved).toEqual(last);
  await settle();
  expect([await storedGame(), (await storedFigures()).won]).toEqual([last, 1]);
});

test('a dead tab’s move does not overwrite a game that has moved on', async () => {
  const [a, b] = [await openTab(), await openTab()];
  const newer = b.move(0);
  await allWrites();
  a.move(1);
  a.close();
  expect([(await reopen()).saved, await storedGame()]).toEqual([newer, newer]);
});

test('a dead tab’s unsaved win counts though the game has been replaced', async () => {
  const tab = await openTab();
  tab.move(0, [WIN]);
  await nextWrite('fails');
  tab.close();
  await storeRaw({ v: 1, rev: 'from-sync', saved: { ...STARTED, id: 'game-two', deal: 7 } });
  expect((await reopen()).saved.deal).toBe(7);
  expect((await storedFigures()).won).toBe(1);
});

test('an old note does not roll the game back', async () => {
  const tab = await openTab();
  tab.move();
  // Browsers write localStorage to disk lazily, so a crash can bring back a note that is long done.
  const onDisk = new Map(pageItems);
  tab.move();
  const last = tab.move();
  await settle();
  tab.close();
  for (const [key, text] of onDisk) pageItems.set(key, text);
  expect([(await reopen()).saved, await storedGame()]).toEqual([last, last]);
});

test('a tab opened while another is saving is not told of a lost move', async () => {
  const a = await openTab();
  const last = a.move();
  const b = await reopen();
  expect([a.saved, b.saved]).toEqual([last, last]);
  expect([...a.told, ...b.told]).not.toContain('stale');
});

test('tabs restored together recover the move, and none is told of a lost one', async () => {
  const dead = await openTab();
  const last = dead.move();
  dead.close();
  const [a, b] = [await openTab(), await openTab()];
  await settle();
  expect([a.saved, b.saved, await storedGame()]).toEqual([last, last, last]);
  expect([...a.told, ...b.told]).not.toContain('stale');
});

test('the last move survives when the one before it lands while the next tab opens', async () => {
  const dying = await openTab();
  dying.move();
  const last = dying.move();
  const next = await openTab();
  await nextWrite('kills');
  await settle();
  expect([next.saved, await storedGame()]).toEqual([last, last]);
});

test('a tab left open across an update loses no move, however often other tabs are opened', async () => {
  const old = await openTab();
  old.isCutOff = true;
  for (let round = 0; round < 3; round++) {
    const last = old.move();
    await allWrites();
    const next = await reopen();
    expect([next.saved, await storedGame()]).toEqual([last, last]);
    next.close();
  }
});

test.each([
  ['is not JSON', (text) => text.slice(0, -5)],
  ['has an illegal move', (text) => text.replace(/"line":"[^"]*"/, '"line":"KSf"')],
  ['is from a newer version', (text) => text.replace('"v":1', '"v":2')],
])('a note that %s is passed over', async (_, damage) => {
  const dead = await openTab();
  dead.move();
  dead.close();
  for (const [key, text] of pageItems) pageItems.set(key, damage(text));
  expect([(await reopen()).saved, await storedGame()]).toEqual([STARTED, STARTED]);
});
