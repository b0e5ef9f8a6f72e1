import { defineStore } from 'pinia';
import { watch } from 'vue';
import type { Advisor } from '@/solver/advisor';
import { usePage } from './page';
import { useSaves } from './saves';

/** The tab's one solver client. It loads at the first request, and its worker ends when the game goes out of view. */
export const useSolver = defineStore('solver', () => {
  const page = usePage();
  const saves = useSaves();
  let advisor: Advisor | undefined;

  watch(
    () => page.isGameVisible,
    (isVisible) => isVisible || advisor?.stop(),
  );
  watch(
    () => saves.games[saves.slot]?.game.deal,
    () => advisor?.forget(),
  );

  /** Null if the request was cancelled, even after the answer, or if the solver cannot load. Play goes on either way. */
  async function ask<T>(signal: AbortSignal, request: (advisor: Advisor) => Promise<T>): Promise<T | null> {
    try {
      const { createAdvisor } = await import('@/solver/advisor');
      const answer = signal.aborted ? null : await request((advisor ??= createAdvisor()));
      return signal.aborted ? null : answer;
    } catch {
      return null;
    }
  }

  return { ask };
});

/** A signal that fires when the watcher that calls this runs again or stops. */
export function watcherSignal(onCleanup: (cleanup: () => void) => void): AbortSignal {
  const controller = new AbortController();
  onCleanup(() => controller.abort());
  return controller.signal;
}
