import { defineStore } from 'pinia';
import { computed, shallowRef, watch } from 'vue';
import { dealPosition } from '@/core/deal';
import { parseMove } from '@/core/notation';
import type { Advice } from '@/solver/advisor';
import { useGame } from './game';
import { useNotices } from './notices';
import { usePage } from './page';
import { usePar } from './par';
import { usePreferences } from './preferences';
import { useSolver, watcherSignal } from './solver';

/** The solver's help with the position on the board: hints, the verdict, and the way back from a lost position. */
export const useHints = defineStore('hints', () => {
  const game = useGame();
  const notices = useNotices();
  const page = usePage();
  const par = usePar();
  const preferences = usePreferences();
  const solver = useSolver();

  const hint = computed(() => (notices.notice?.kind === 'hint' ? notices.notice.move : null));
  const verdict = shallowRef<Advice['verdict'] | null>(null);

  /** Ends when the position does, so that no answer is ever shown for an old one. */
  let requests = new AbortController();
  watch(
    () => game.position,
    () => {
      requests.abort();
      requests = new AbortController();
      verdict.value = null;
    },
    { flush: 'sync' },
  );

  async function showOrPlayHint(): Promise<void> {
    if (game.isWon) return;
    if (hint.value) return void game.play(hint.value);

    const { signal } = requests;
    const { position } = game;
    const advice = await solver.ask(signal, (advisor) => {
      if (par.par) advisor.learn(dealPosition(game.game.deal), par.par.line.split(' '), par.par.proven);
      return advisor.advise(position, signal);
    });
    if (signal.aborted) return;
    const move = advice?.verdict === 'winnable' ? parseMove(position, advice.line[0]) : null;
    const isLost = advice?.verdict === 'unwinnable';
    if (move || isLost) game.markHelped();
    notices.notice = move ? { kind: 'hint', move } : { kind: isLost ? 'lost' : 'noHint' };
  }

  /** Presses queue up, so a quick second one plays the hint that the first is still fetching. */
  let presses = Promise.resolve();
  const pressHint = (): Promise<void> => (presses = presses.then(showOrPlayHint));

  async function rewind(): Promise<void> {
    const { signal } = requests;
    const cursor = await solver.ask(signal, (advisor) => advisor.lastWinnable(game.game, signal));
    if (signal.aborted) return;
    if (cursor !== null) {
      game.markHelped();
      game.goTo(cursor, 'undo');
    }
    notices.notice = { kind: cursor === null ? 'noHint' : 'rewound' };
  }

  /** Call once the board is drawn. */
  function start(): void {
    watch(
      () => (preferences.settings.liveVerdict && page.isGameVisible && !game.isWon ? game.position : null),
      async (position, _, onCleanup) => {
        verdict.value = null;
        if (!position) return;
        const signal = AbortSignal.any([watcherSignal(onCleanup), requests.signal]);
        const answer = await solver.ask(signal, (advisor) => advisor.verdict(position, signal));
        if (!signal.aborted) verdict.value = answer ?? 'unknown';
      },
      { immediate: true },
    );
  }

  return { hint, verdict, pressHint, rewind, start };
});
