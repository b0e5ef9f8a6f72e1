import { defineStore } from 'pinia';
import { computed, shallowRef, watch } from 'vue';
import { dealPosition } from '@/core/deal';
import { type DealNotes, makeNotesRecord, notesKey, readNotesRecord } from '@/progress/deal-notes';
import { rewriteLocal } from '@/progress/local';
import type { Slot } from '@/progress/saved-game';
import type { Advice } from '@/solver/advisor';
import { useGame } from './game';
import { useLocalItems } from './local-items';
import { usePage } from './page';
import { useSaves } from './saves';
import { useSolver, watcherSignal } from './solver';

const parOf = ({ count, proven, line }: Advice): DealNotes['par'] => ({ count, proven, line: line.join(' ') });

/** Finds a deal's level and par once, and keeps them with the game. */
export const usePar = defineStore('par', () => {
  const { items } = useLocalItems();
  const game = useGame();
  const page = usePage();
  const saves = useSaves();
  const solver = useSolver();

  /** What is known while the search still runs. */
  const draft = shallowRef<DealNotes | null>(null);
  const notes = computed(() => game.notes ?? (draft.value?.deal === game.game.deal ? draft.value : null));

  function keep(slot: Slot, found: DealNotes): void {
    items[notesKey(slot)] = makeNotesRecord(found);
    // Only a cache: if the write fails, the next tab searches again.
    rewriteLocal(notesKey(slot), readNotesRecord, () => makeNotesRecord(found)).catch(() => {});
  }

  async function study(slot: Slot, deal: number, signal: AbortSignal): Promise<void> {
    const found = await solver.ask(signal, async (advisor) => {
      const level = (await import('@/solver/deals')).levelOf(deal);
      const show = (advice: Advice | null): DealNotes => (draft.value = { deal, level, par: advice && parOf(advice) });
      if (level === null) return show(null);
      if (draft.value?.deal !== deal) show(null);
      const advice = await advisor.par(dealPosition(deal), signal, show);
      return advice.verdict === 'winnable' ? show(advice) : null;
    });
    if (found) keep(slot, found);
  }

  /** Call once the board is drawn. */
  function start(): void {
    watch(
      () => (page.isGameVisible && !game.notes ? game.game.deal : null),
      (deal, _, onCleanup) => {
        if (deal !== null) void study(saves.slot, deal, watcherSignal(onCleanup));
      },
      { immediate: true },
    );
  }

  return {
    level: computed(() => notes.value?.level ?? null),
    par: computed(() => notes.value?.par ?? null),
    isUnwinnable: computed(() => notes.value?.level === null),
    start,
  };
});
