import { defineStore } from 'pinia';
import { computed, watch } from 'vue';
import { writeUnlocked } from '@/progress/local';
import { clockKey, elapsedOf, makeClock, readClock } from '@/progress/saved-game';
import { useLocalItems } from './local-items';
import { useNotices } from './notices';
import { usePage } from './page';
import { useSaves } from './saves';
import { createStopwatch } from './stopwatch';

/**
 * The time played. Each visible tab counts on from the greatest time that it has heard of, and nobody adds up, so two
 * windows side by side cannot double it.
 */
export const useClock = defineStore('clock', () => {
  const { items } = useLocalItems();
  const notices = useNotices();
  const page = usePage();
  const saves = useSaves();
  const stopwatch = createStopwatch();

  const state = computed(() => {
    const { slot } = saves;
    const saved = saves.games[slot]?.saved;
    const id = saved?.id ?? null;
    const storedMs = saved ? (saved.won ? saved.ms : elapsedOf(saved, items[clockKey(slot)])) : 0;
    return { slot, id, storedMs, isOver: saved?.won ?? false, isVisible: page.isGameVisible };
  });

  watch(
    state,
    (now, before) => {
      const isSameGame = now.slot === before?.slot && now.id === before.id;
      const leftView = before && (!now.isVisible || now.slot !== before.slot);
      if (stopwatch.stop() && leftView && before.id !== null) {
        const key = clockKey(before.slot);
        const isOurs = readClock(items[key]).state !== 'newer';
        if (isOurs) notices.watchWrite(writeUnlocked({ [key]: makeClock(before.id, stopwatch.read()) }));
      }
      stopwatch.set(isSameGame && !now.isOver ? Math.max(stopwatch.read(), now.storedMs) : now.storedMs);
      if (now.id !== null && now.isVisible && !now.isOver) stopwatch.start();
    },
    { immediate: true, flush: 'sync' },
  );

  // The figure stands still during a drag, where new text would cost a layout.
  const seconds = computed<number>((shown) => (saves.isHeld ? (shown ?? 0) : stopwatch.seconds.value));

  return { seconds, read: stopwatch.read };
});
