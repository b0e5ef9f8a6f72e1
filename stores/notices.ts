import { defineStore } from 'pinia';
import { shallowRef } from 'vue';
import type { Move, Refusal } from '@/core/rules';
import type { SaveState } from '@/progress/game-keeper';

export type Notice =
  | { kind: 'refusal'; refusal: Refusal }
  | { kind: 'badLink'; reason: 'empty' | 'range' | 'tooLong' }
  | { kind: 'hint'; move: Move }
  | { kind: 'stale' | 'lost' | 'noHint' | 'rewound' };

/** What the page has to tell the player. Components put it into words. */
export const useNotices = defineStore('notices', () => {
  /** Stands until the board changes. */
  const notice = shallowRef<Notice | null>(null);
  /** Stands until it is dismissed or mended. */
  const problem = shallowRef<Exclude<SaveState, 'saved'> | null>(null);

  function reportSave(state: SaveState): void {
    if (state !== 'saved') problem.value = state;
    else if (problem.value === 'failed') problem.value = null;
  }

  /** Lets a write run on its own, and shows its failure. */
  function watchWrite(write: Promise<unknown>): void {
    write.catch(() => reportSave('failed'));
  }

  return { notice, problem, reportSave, watchWrite };
});
