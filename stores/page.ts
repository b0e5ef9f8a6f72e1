import { defineStore } from 'pinia';
import { computed, ref, shallowRef } from 'vue';
import type { Move, Refusal } from '@/core/rules';
import type { SavedGame } from '@/progress/games/saved-game';
import { localDate } from '@/progress/results/dates';
import type { Reason } from '@/solver/reason';
import { usePreferences } from './preferences';

export { addDays, localDate } from '@/progress/results/dates';

export type Notice =
  | { kind: 'refusal'; refusal: Refusal }
  | { kind: 'badLink'; reason: 'empty' | 'range' | 'tooLong' }
  | { kind: 'hint'; move: Move; reason: Reason }
  /** The move that lost the game, which has just been taken back. */
  | { kind: 'rewound'; move: Move; number: number }
  | { kind: 'gaveUp'; saved: SavedGame }
  | { kind: 'confirmCell' | 'confirmLast' | 'noDeal' | 'badDate' }
  | { kind: 'winnable' | 'unfinishedDaily' }
  | { kind: 'stale' | 'lost' | 'noHint' | 'restarted' | 'makingPuzzle' | 'unwinnableDeal' | 'alreadyWon' | 'practice' };

export type DialogName =
  'deal' | 'statistics' | 'backup' | 'settings' | 'guide' | 'keys' | 'links' | 'linkEditor' | 'history' | 'sync';

/** Asked before a started game is abandoned, or dealt again. */
export type Question = { confirm: () => void } & (
  { kind: 'loss' | 'unwinnable' | 'restart' } | { kind: 'daily'; date: string; resume: () => void }
);

/** This page alone: whether it is in view, what day it is, and what it has to tell or ask the player. */
export const usePage = defineStore('page', () => {
  const preferences = usePreferences();
  const isVisible = ref(document.visibilityState === 'visible');
  /** This tab shows the start page, until the player asks for the game. */
  const isAtStart = ref(false);
  /** The cover or the start page is in the game's place. */
  const isGameAway = computed(() => preferences.device.covered || isAtStart.value);
  const isGameVisible = computed(() => isVisible.value && !isGameAway.value && dialog.value !== 'history');
  const today = ref(localDate(new Date()));
  const inputAt = ref(-Infinity);

  /** Stands until the board changes. */
  const notice = shallowRef<Notice | null>(null);
  const dialog = shallowRef<DialogName | null>(null);
  const question = shallowRef<Question | null>(null);

  function ask(asked: Question): void {
    dialog.value = null;
    question.value = asked;
  }

  /** The date is looked up whenever the player turns to the page, which spares a timer for midnight. */
  function refreshToday(): void {
    today.value = localDate(new Date());
  }

  function noteInput(): void {
    inputAt.value = performance.now();
    refreshToday();
  }

  function refresh(): void {
    isVisible.value = document.visibilityState === 'visible';
    refreshToday();
  }

  document.addEventListener('visibilitychange', refresh);
  addEventListener('pageshow', refresh);
  addEventListener('pagehide', () => (isVisible.value = false));
  addEventListener('focus', refreshToday, true);
  // A screen reader's click comes with neither of the other two.
  for (const type of ['pointerdown', 'keydown', 'click']) addEventListener(type, noteInput, true);

  return {
    isVisible,
    isAtStart,
    isGameAway,
    isGameVisible,
    today,
    inputAt,
    notice,
    dialog,
    question,
    ask,
    refreshToday,
    noteInput,
  };
});
