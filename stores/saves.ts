import { defineStore } from 'pinia';
import { computed, ref, shallowReactive, watch } from 'vue';
import { type Game, makeSteps } from '@/core/game';
import { markDrag } from '@/progress/drag-lock';
import { GameKeeper } from '@/progress/game-keeper';
import { handOverUnfinished } from '@/progress/hand-over';
import type { Outcome } from '@/progress/outcome';
import { gameKey, type SavedGame, type Slot, SLOTS } from '@/progress/saved-game';
import { useLocalItems } from './local-items';
import { useNotices } from './notices';
import { usePage } from './page';
import { usePreferences } from './preferences';

export interface Save {
  saved: SavedGame;
  game: Game;
}

/** The regular and the daily game as this tab knows them, and which of the two is on the table. */
export const useSaves = defineStore('saves', () => {
  const { items } = useLocalItems();
  const notices = useNotices();
  const page = usePage();
  const preferences = usePreferences();

  const games = shallowReactive<Partial<Record<Slot, Save>>>({});
  const chosenSlot = ref(preferences.device.slot);
  const slot = computed<Slot>(() => (games[chosenSlot.value] ? chosenSlot.value : 'regular'));
  const isHeld = ref(false);

  /** Changes from elsewhere wait while the player holds a card. */
  function followWhenFree<T>(source: () => T, take: (value: T) => void): void {
    let taken = source();
    watch(
      [source, isHeld],
      ([value]) => {
        if (!isHeld.value && value !== taken) take((taken = value));
      },
      { flush: 'sync' },
    );
  }

  function openSlot(name: Slot): GameKeeper {
    const keeper = new GameKeeper(name, {
      onGame: (saved, game) => (games[name] = { saved, game }),
      onStale: () => (notices.notice = { kind: 'stale' }),
      onState: notices.reportSave,
    });
    keeper.open(items[gameKey(name)]);
    followWhenFree(
      () => items[gameKey(name)],
      (raw) => keeper.follow(raw),
    );
    return keeper;
  }

  const keepers = { regular: openSlot('regular'), daily: openSlot('daily') };
  followWhenFree(
    () => preferences.device.slot,
    (name) => (chosenSlot.value = name),
  );

  const completeUnfinished = (): void => SLOTS.forEach((name) => keepers[name].completeUnfinished());
  addEventListener('focus', completeUnfinished);
  addEventListener('pagehide', handOverUnfinished);
  watch(
    () => page.isGameVisible,
    (isVisible) => isVisible && completeUnfinished(),
  );

  /** The slots that need a fresh deal: the regular one always has a game, and an unreadable game is replaced. */
  const emptySlots = computed(() =>
    SLOTS.filter((name) => !games[name] && (name === 'regular' || items[gameKey(name)] !== undefined)),
  );

  function write(name: Slot, { saved, game }: Save, outcomes: Outcome[] = []): void {
    const next = { ...saved, line: makeSteps(game.steps), cursor: game.cursor };
    void keepers[name].save(next, outcomes);
    games[name] = { saved: next, game };
  }

  function show(name: Slot): void {
    if (preferences.device.slot !== name) void preferences.setDevice({ slot: name });
  }

  /** Keeps the board as it is until the returned function is called. */
  function hold(): () => void {
    const endDrag = markDrag();
    isHeld.value = true;
    return () => {
      isHeld.value = false;
      endDrag();
    };
  }

  return { games, slot, isHeld, emptySlots, write, show, hold };
});
