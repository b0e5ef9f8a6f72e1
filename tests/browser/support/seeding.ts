import { expect, type Page } from '@playwright/test';
import type { Game } from '@/core/game';
import { makeMove } from '@/core/notation';
import { GAME_KEYS, type Mode, type SavedGame } from '@/progress/games/saved-game';
import { type Device, DEVICE_KEY, type Settings } from '@/progress/preferences/settings';
import type { Outcome } from '@/progress/results/recording';
import { isInboxName } from '@/progress/saving/changes';
import { type Items, randomId, valueOf } from '@/progress/storage/keys';
import { gameInProgress, winningLine } from '@/scripts/drive/lines';
import { playMove } from '@/scripts/drive/play';
import { resultItems } from '@/scripts/drive/results';
import { gameAfter, savedGameItems, settingsItems } from '@/scripts/drive/saves';
import { until } from '@/scripts/drive/until';
import type { Profile } from './profile';
import { dealOf, expectGame, winPanel } from './screen';

interface Extras {
  saved?: Partial<SavedGame>;
  settings?: Partial<Settings>;
  outcomes?: Outcome[];
  items?: Items;
}

/** Stores a game, and opens a new tab on it. */
export async function openGame(profile: Profile, game: Game, { saved, settings, outcomes, items }: Extras = {}) {
  await profile.write({
    ...savedGameItems(game, saved),
    ...(settings && settingsItems(settings)),
    ...(outcomes && resultItems(outcomes)),
    ...items,
  });
  return profile.openTab();
}

/** A background that is stopped in mid-commit leaves an emptied key behind, until the browser next starts. */
export const inboxEmptied = (profile: Pick<Profile, 'read'>) =>
  expect
    .poll(async () => Object.entries(await profile.read()).filter(([name, value]) => isInboxName(name) && value), {
      intervals: [15],
      timeout: 20_000,
    })
    .toEqual([]);

/** Puts another game on the table of a tab that is open, which is quicker than opening one. */
export async function showGame(profile: Profile, page: Page, game: Game, saved?: Partial<SavedGame>) {
  // Otherwise a save that the tab has begun would be refused, and the tab would say so.
  await page.evaluate(() => chrome.storage.local.get([]));
  await inboxEmptied(profile);
  await profile.write(savedGameItems(game, saved));
  await expectGame(page, game);
}

export async function storedGame(profile: Pick<Profile, 'read'>, mode: Mode = 'regular') {
  const key = GAME_KEYS[mode];
  return valueOf(key.read((await profile.read())[key.name]))?.saved ?? null;
}

export const wonGame = (deal: number) => gameAfter(deal, winningLine(deal));

/** Wins the deal on the table. Only the last move is played; the rest are put into its save. */
export async function winDeal(profile: Profile, page: Page, slot: Mode = 'regular') {
  const deal = await dealOf(page);
  const { id, ms, helped, won, lastWon, daily } = await until('the deal to be saved', async () => {
    const saved = await storedGame(profile, slot);
    return saved?.deal === deal ? saved : null;
  });
  await showGame(profile, page, gameInProgress(deal, -1), { id: id ?? randomId(), ms, helped, won, lastWon, daily });
  await playMove(page, makeMove(wonGame(deal).steps.at(-1)!));
  await expect(winPanel(page)).toBeVisible();
}

const SCORE = { moves: 40, ms: 600_000, par: 20, helped: false };

export const wins = (count: number) =>
  Array.from({ length: count }, (): Outcome => ({ kind: 'win', id: randomId(), ...SCORE }));

export const dailyWins = (...dates: string[]) => dates.map((date): Outcome => ({ kind: 'daily', date, late: false }));

export const deviceItems = (device: Partial<Device>): Items => ({
  [DEVICE_KEY.name]: DEVICE_KEY.make(device),
});
