import { afterEach, beforeEach, vi } from 'vitest';
import { fakeBrowser } from 'wxt/testing/fake-browser';
import { makeSteps, newGame, play, positionOf } from '@/core/game';
import { legalMoves } from '@/core/rules';
import { freshGame } from '@/progress/fresh-game';
import { GameKeeper } from '@/progress/game-keeper';
import { RESULT_KEYS, statisticsOf } from '@/progress/results';
import { gameKey, makeGameRecord } from '@/progress/saved-game';

// Tabs as bare GameKeepers, in a browser where nothing happens by itself: a test says when each write gets the lock,
// when its tab learns of that, and when each tab hears of a change.

export const KEY = gameKey('regular');
export const STARTED = { ...freshGame(2, null), id: 'game-one' };
export const WIN = { kind: 'win', id: STARTED.id, moves: 20, ms: 90_000, par: 14, helped: false };
export const LOSS = { kind: 'loss', id: STARTED.id };

const { local } = fakeBrowser.storage;
const flush = () => new Promise((resolve) => setImmediate(resolve));

/** The tabs' shared localStorage. */
export const pageItems = new Map();
let tabs = [];
let waiting = [];
/** The tab whose code is running, and so the owner of any request for the lock. */
let acting;

export const storedItems = () => local.get(null);
export const storedGame = async () => (await storedItems())[KEY]?.saved;
export const storedFigures = async () => statisticsOf(await local.get(RESULT_KEYS), '2026-03-10');
export const storeRaw = (raw) => local.set({ [KEY]: raw });

export async function resetBrowser() {
  fakeBrowser.reset();
  pageItems.clear();
  [tabs, waiting] = [[], []];
  await storeRaw(makeGameRecord('first', STARTED));
  local.onChanged.addListener((changes) => {
    if (KEY in changes) for (const tab of tabs) tab.unheard.push(changes[KEY].newValue ?? undefined);
  });
}

export function useSteppedBrowser() {
  beforeEach(async () => {
    vi.stubGlobal('localStorage', {
      getItem: (key) => pageItems.get(key) ?? null,
      setItem: (key, text) => pageItems.set(key, text),
      removeItem: (key) => pageItems.delete(key),
    });
    vi.spyOn(navigator.locks, 'request').mockImplementation(
      (_, task) => new Promise((resolve) => waiting.push({ tab: acting, task, resolve })),
    );
    await resetBrowser();
  });
  afterEach(() => vi.restoreAllMocks());
}

class Tab {
  saved;
  game;
  unheard = [];
  /** What the player was told, in order. */
  told = [];
  isOpen = true;
  /** All its writes fail, as in a tab left open across an update. */
  isCutOff = false;
  keeper = new GameKeeper('regular', {
    onGame: (saved, game) => Object.assign(this, { saved, game }),
    onStale: () => this.told.push('stale'),
    onState: (state) => this.told.push(state),
  });

  write(game, saved, outcomes) {
    this.game = game;
    this.saved = { ...saved, line: makeSteps(game.steps), cursor: game.cursor };
    as(this).keeper.save(this.saved, outcomes);
  }

  /** Moves a card between cells, which can go on for ever. Different choices are different moves. */
  move(choice = 0, outcomes = []) {
    const position = positionOf(this.game);
    const moves = legalMoves(position).filter(({ card, to }) => to.kind === 'cell' && position.cells.includes(card));
    const saved = { ...this.saved, id: this.saved.id ?? `deal-${String(this.saved.deal).padStart(3, '0')}` };
    this.write(play(this.game, { ...moves[choice], autoplay: false }), saved, outcomes);
    return this.saved;
  }

  deal(deal, outcomes = []) {
    this.write(newGame(deal), freshGame(deal, null), outcomes);
    return this.saved;
  }

  hear(count = Infinity) {
    for (const raw of this.unheard.splice(0, count)) as(this).keeper.follow(raw);
  }

  /** The player turns to this tab. */
  show() {
    as(this).keeper.completeUnfinished();
  }

  close() {
    this.isOpen = false;
    tabs = tabs.filter((tab) => tab !== this);
    waiting = waiting.filter(({ tab }) => tab !== this);
  }
}

const as = (tab) => (acting = tab);

export async function openTab() {
  const tab = new Tab();
  const raw = (await storedItems())[KEY];
  tabs.push(tab);
  as(tab).keeper.open(raw);
  return tab;
}

/** Gives the lock to the next write. It `lands`, or `fails`, or lands and `kills` its tab before that learns of it. */
export async function nextWrite(fate = 'lands') {
  if (waiting.length === 0) return;
  const { tab, task, resolve } = waiting.shift();
  const failure = fate === 'fails' || tab.isCutOff ? vi.spyOn(local, 'set').mockRejectedValue(new Error('Full')) : null;
  as(tab);
  const ended = task();
  await ended.catch(() => {});
  failure?.mockRestore();
  if (fate === 'kills') tab.close();
  else resolve(ended);
  await flush();
}

export async function allWrites() {
  while (waiting.length > 0) await nextWrite();
}

export async function settle() {
  do {
    await allWrites();
    for (const tab of tabs) if (!tab.isCutOff) tab.hear();
  } while (waiting.length > 0);
}
