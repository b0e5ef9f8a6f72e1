import { delay, minBy, throttle } from 'es-toolkit';
import { type Component, computed, proxyRefs, ref, shallowReactive, shallowRef } from 'vue';
import { i18n } from '#i18n';
import { type Game, positionFrom, positionOf, seek, startPosition } from '@/core/game';
import { parseMove } from '@/core/notation';
import { CELLS, isWon, locate, type Position } from '@/core/position';
import { foundationMove, type Move } from '@/core/rules';
import { type Attempt, newAttempt } from '@/coach/common/attempt';
import { createRetry, type Reviewed } from '@/coach/retry/session';
import { afterPaint } from '@/components/common/first-frame';
import { reasonFor } from '@/solver/reason';
import type { Review } from '@/solver/review';
import { settle, withFoundationMoves } from '@/solver/settled';
import { type Fault, faultsOf, type Takeaway, takeawayOf } from '@/solver/takeaway';
import type { Aid } from '@/stores/game';
import { useBoard } from '@/stores/board';
import { usePage } from '@/stores/page';
import { usePuzzles } from '@/stores/puzzles';
import { type Arrow, defineSession, type Session } from '@/stores/session';
import { useSolver, workOn } from '@/stores/solver';
import { gradeOf, isMistake, type Turn } from './grades';
import { costsOf, mistakesToKeep } from './record';
import ReviewPanel from './ReviewPanel.vue';
import { toneOf } from './words';

interface About {
  /** Without one, the deal's number serves. */
  title?: () => string;
  /** What the player used. Left out if that is not known. */
  aids?: Aid[];
  /** Where the review leads when it is closed, if not to the player's game. */
  wayBack?: Session['wayBack'];
}

/** One empty cell is as good as another, and a short arrow hides fewer cards. */
function toNearestCell(position: Position, move: Move): Move {
  const from = locate(position, move.card).pile.index;
  const empty = CELLS.filter(({ index }) => move.to.kind === 'cell' && position.cells[index] === null);
  return { ...move, to: minBy(empty, ({ index }) => Math.abs(index - from)) ?? move.to };
}

const OPENING_FRAMES = 3;
/** Showing progress goes over every move, and takes the processor from the search. */
const PROGRESS_MS = 250;
const FAULTS_IN_A_TASK = 100;

/** In tasks of their own, so that a game with thousands of mistakes does not hold up the page. */
async function collect(source: Iterable<Fault>): Promise<Fault[]> {
  const faults: Fault[] = [];
  await delay(0);
  for (const fault of source) if (faults.push(fault) % FAULTS_IN_A_TASK === 0) await delay(0);
  return faults;
}

/** What each move of a finished game cost, up to its cursor. */
const createReview = defineSession((finished: Game, about: About) => {
  const board = useBoard();
  const page = usePage();
  const puzzles = usePuzzles();
  const { ask } = useSolver();

  const start = startPosition(finished);
  const steps = finished.steps.slice(0, finished.cursor);
  const turns: Turn[] = steps.flatMap((step, index) => (step.to.kind === 'foundation' ? [] : { step, index }));
  const findings = shallowRef<Review | null>(null);
  const state = ref<'working' | 'done' | 'failed'>('working');
  const takeaway = shallowRef<Takeaway | null>(null);
  /** The board shows the position before this turn. One past the last turn is the end of the game. */
  const place = ref(0);

  const grades = computed(() => turns.map(({ index }) => gradeOf(findings.value, index)));
  const game = computed(() => seek(finished, turns[place.value]?.index ?? steps.length));
  const position = computed(() => positionOf(game.value));
  const par = computed(() => findings.value?.pars[0] ?? null);
  const parHere = computed(() => findings.value?.pars[game.value.cursor] ?? null);

  function conclude(review: Review, faults: Fault[]): void {
    const found = takeawayOf(review, faults);
    // It names the cell that the arrow points to.
    takeaway.value =
      'better' in found
        ? { ...found, better: toNearestCell(positionOf(seek(finished, found.index)), found.better) }
        : found;
    if (review.lostAt !== 0) puzzles.keepReview(finished, costsOf(faults), mistakesToKeep(finished, review, faults));
  }

  function learn(review: Review): void {
    // Work that is begun anew first reports less than is already known.
    if (review.progress >= (findings.value?.progress ?? 0)) findings.value = review;
  }

  workOn(
    () => (state.value === 'working' ? finished : null),
    async (_, signal) => {
      const onProgress = throttle(learn, PROGRESS_MS, { signal, edges: ['trailing'] });
      // The search would take the processor from drawing the new board and its panel.
      for (let frame = 0; frame < OPENING_FRAMES; frame++) await afterPaint();
      const review = await ask(signal, (advisor) => advisor.review(start, steps, signal, onProgress));
      // The last report is the whole review. Receiving it and showing it each get a task.
      await delay(0);
      onProgress.flush();
      const faults = review ? await collect(faultsOf(start, steps, review)) : [];
      if (signal.aborted || !page.isGameVisible) return;
      state.value = review ? 'done' : 'failed';
      if (review) conclude(review, faults);
    },
  );

  const outcome = computed((): Reviewed['outcome'] => {
    if (state.value !== 'done') return state.value;
    const { lostAt, pars } = findings.value as Review;
    if (lostAt !== null) return lostAt === 0 ? 'unwinnable' : 'lost';
    return pars.at(-1)?.count === 0 ? 'won' : 'winnable';
  });

  /** A best line from the position under review, with the first move of it that is worth showing. */
  const bestHere = computed(() => {
    if (!parHere.value?.count) return null;
    const { moves, proven } = parHere.value;
    const here = position.value;
    const line = withFoundationMoves(here, moves);
    // A foundation move comes first only if the move that counts has to wait for it.
    const move = (parseMove(here, moves[0]) ?? parseMove(here, line[0])) as Move;
    // A card that could go up already is nothing that the move achieves.
    const from = move.to.kind === 'foundation' ? here : settle(here);
    return { line, proven, move: toNearestCell(here, move), reason: reasonFor(from, withFoundationMoves(from, moves)) };
  });

  const played = computed(() => turns.at(place.value)?.step);
  const grade = computed(() => grades.value[place.value]);
  /** A best move is shown beside the player's unless that was one too. */
  const better = computed(() => {
    if (!played.value) return bestHere.value;
    if (!isMistake(grade.value) || !bestHere.value) return null;
    // A card that could have gone up needed no other move, as the takeaway says too.
    const move = foundationMove(position.value, played.value.card);
    if (!move) return bestHere.value;
    return { ...bestHere.value, move, reason: { kind: 'foundation' as const, card: move.card } };
  });

  /** The first mistake after this turn, or else the first of all. */
  const nextMistake = computed(() => {
    const later = grades.value.findIndex((each, turn) => turn > place.value && isMistake(each));
    const turn = later < 0 ? grades.value.findIndex(isMistake) : later;
    return turn < 0 ? null : turn;
  });

  /** By place. They outlive their retries, so that one which was left can be resumed. */
  const attempts = shallowReactive(new Map<number, Attempt>());
  const unfinished = computed(() => {
    const attempt = attempts.get(place.value);
    return attempt?.game.value.steps.length && !isWon(positionFrom(position.value, attempt.game.value))
      ? attempt
      : null;
  });

  function retry(): void {
    if (isWon(position.value)) return;
    const attempt = unfinished.value ?? newAttempt(finished.deal);
    attempts.set(place.value, attempt);
    const isLostHere = computed(() => game.value.cursor >= (findings.value?.lostAt ?? Infinity));
    const movesLeft = turns.length - place.value;
    board.push(
      createRetry(proxyRefs({ position, place, movesLeft, parHere, isLostHere, best: bestHere, outcome }), attempt),
    );
  }

  const isFromHistory = page.dialog === 'history';
  function close(): void {
    if (about.wayBack) return about.wayBack.run();
    if (isFromHistory) page.dialog = 'history';
    board.backToGame();
  }

  return {
    ...about,
    name: 'review',
    start,
    game,
    can: {},
    figures: computed(() => ({ moves: turns.length, par: par.value })),
    arrows: computed((): Arrow[] => [
      ...(played.value ? [{ move: played.value, tone: toneOf(grade.value) }] : []),
      ...(better.value ? [{ move: better.value.move, tone: 'best' as const }] : []),
    ]),
    wayBack: isFromHistory
      ? { action: 'back-to-history', label: i18n.phrase('history.title'), run: close }
      : about.wayBack,
    panel: ReviewPanel as Component,
    turns,
    grades,
    findings,
    outcome,
    takeaway,
    par,
    place,
    played,
    grade,
    better,
    nextMistake,
    canResume: computed(() => unfinished.value !== null),
    show: (turn: number) => void (place.value = Math.max(0, Math.min(turns.length, turn))),
    retry,
    close,
  };
});

export type ReviewSession = ReturnType<typeof createReview>;

export const open = (finished: Game, about: About = {}): void => useBoard().open(createReview(finished, about));
