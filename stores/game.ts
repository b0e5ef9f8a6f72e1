import { defineStore } from 'pinia';
import { computed, shallowRef, watch } from 'vue';
import type { Card } from '@/core/cards';
import { applyStep, type Game, moveCountOf, play as addStep, positionOf, seek } from '@/core/game';
import { naturalMove } from '@/core/natural-move';
import { isWon as isWonPosition, type Position } from '@/core/position';
import { canFinish as canFinishPosition, type Move, nextFoundationMove, type Refusal, refusalOf } from '@/core/rules';
import { notesKey, readNotesRecord } from '@/progress/deal-notes';
import type { Outcome } from '@/progress/outcome';
import { randomId } from '@/progress/random-id';
import { isPractice, type SavedGame } from '@/progress/saved-game';
import { useClock } from './clock';
import { useLocalItems } from './local-items';
import { useNotices } from './notices';
import { usePreferences } from './preferences';
import { type Save, useSaves } from './saves';

/** What the player last did in this tab, for sounds and announcements. */
export type Action =
  { kind: 'move'; move: Move; before: Position; after: Position } | { kind: 'undo' | 'redo' | 'restart' };

/** The game on the table. Use it only once the regular slot holds a game. */
export const useGame = defineStore('game', () => {
  const { items } = useLocalItems();
  const clock = useClock();
  const notices = useNotices();
  const preferences = usePreferences();
  const saves = useSaves();

  const saved = computed(() => (saves.games[saves.slot] as Save).saved);
  const game = computed(() => (saves.games[saves.slot] as Save).game);
  const position = computed(() => positionOf(game.value));
  const moveCount = computed(() => moveCountOf(game.value));
  const isWon = computed(() => isWonPosition(position.value));
  const canUndo = computed(() => game.value.cursor > 0);
  const canRedo = computed(() => game.value.cursor < game.value.steps.length);
  const canFinish = computed(() => canFinishPosition(position.value));
  const notes = computed(() => {
    const stored = readNotesRecord(items[notesKey(saves.slot)]);
    return stored.state === 'ok' && stored.value.deal === game.value.deal ? stored.value : null;
  });

  const lastAction = shallowRef<Action | null>(null);
  /** Shown in place of the game's position while the player watches the par line. */
  const preview = shallowRef<Position | null>(null);

  watch(
    game,
    () => {
      notices.notice = null;
      preview.value = null;
    },
    { flush: 'sync' },
  );

  function winOutcomes(winner: SavedGame, id: string, moves: number): Outcome[] {
    // Solving a date twice changes nothing, and after a reset a replay may earn it again.
    if (isPractice(winner) && !winner.daily) return [];
    const par = notes.value?.par?.proven ? notes.value.par.count : null;
    const score = { moves, ms: winner.ms, par, helped: winner.helped };
    return [winner.daily ? { kind: 'daily', ...winner.daily, ...score } : { kind: 'win', id, ...score }];
  }

  function save(next: Game, changes: Partial<SavedGame> = {}): void {
    const updated = { ...saved.value, ms: clock.read(), ...changes };
    const isFirstWin = updated.won && !saved.value.won;
    const outcomes = isFirstWin && updated.id !== null ? winOutcomes(updated, updated.id, moveCountOf(next)) : [];
    saves.write(saves.slot, { saved: updated, game: next }, outcomes);
  }

  function refuse(refusal: Refusal): false {
    notices.notice = { kind: 'refusal', refusal };
    return false;
  }

  /** Says whether the move was made. */
  function play(move: Move, autoplay: boolean = preferences.settings.autoplay): boolean {
    const before = position.value;
    const refusal = refusalOf(before, move);
    if (refusal) return refuse(refusal);
    const step = { ...move, autoplay };
    const won = saved.value.won || isWonPosition(applyStep(before, step));
    save(addStep(game.value, step), { id: saved.value.id ?? randomId(), won });
    lastAction.value = { kind: 'move', move, before, after: position.value };
    return true;
  }

  function playNatural(card: Card): boolean {
    const choice = naturalMove(position.value, card);
    return 'reason' in choice ? refuse(choice) : play(choice);
  }

  function finish(): void {
    const first = nextFoundationMove(position.value);
    if (first && canFinish.value) play(first, true);
  }

  function goTo(cursor: number, kind: 'undo' | 'redo' | 'restart'): void {
    const next = seek(game.value, cursor);
    if (next.cursor === game.value.cursor) return;
    save(next);
    lastAction.value = { kind };
  }

  function markHelped(): void {
    if (!saved.value.helped) save(game.value, { helped: true });
  }

  return {
    saved,
    game,
    position,
    moveCount,
    isWon,
    canUndo,
    canRedo,
    canFinish,
    notes,
    lastAction,
    preview,
    play,
    playNatural,
    refuse,
    finish,
    goTo,
    markHelped,
    undo: () => goTo(game.value.cursor - 1, 'undo'),
    redo: () => goTo(game.value.cursor + 1, 'redo'),
    restart: () => goTo(0, 'restart'),
  };
});
