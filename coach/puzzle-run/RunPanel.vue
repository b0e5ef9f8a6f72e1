<script setup lang="ts">
import { computed } from 'vue';
import { i18n } from '#i18n';
import CoachPanel from '@/coach/common/CoachPanel.vue';
import OnwardButton from '@/coach/common/OnwardButton.vue';
import PuzzleTask from '@/coach/common/PuzzleTask.vue';
import FigureTile from '@/components/stats/FigureTile.vue';
import { formatNumber } from '@/components/text/formats';
import { usePuzzles } from '@/stores/puzzles';
import type { Tone } from '@/stores/session';
import { MISSES_ALLOWED, useRun } from './record';
import type { RunSession } from './session';

const { session } = defineProps<{ session: RunSession }>();
const puzzles = usePuzzles();
const run = useRun();

const title = computed(() => `${i18n.t('modes.run')} · ${formatNumber(run.stored.place + 1)}`);

const headline = computed(() => {
  if (run.isOver) return i18n.t('run.over');
  if (run.result === undefined) return i18n.t('puzzle.winIn', session.puzzle.par);
  return i18n.t(run.result ? 'puzzle.solved' : 'run.missed');
});

const note = computed<{ text: string; tone: Tone }>(() => {
  if (run.result !== undefined && run.isBest && (run.result || run.isOver))
    return { text: i18n.t('run.record'), tone: 'best' };
  if (run.result === false) return { text: i18n.t('run.wrong'), tone: 'lost' };
  if (run.result) return { text: i18n.t('retry.wonAtPar'), tone: 'best' };
  if (session.rightMoves > 0)
    return { text: i18n.t('puzzle.right', session.puzzle.par - session.rightMoves), tone: 'best' };
  return { text: i18n.t(run.stored.place === 0 ? 'run.rules' : 'puzzle.free'), tone: 'plain' };
});

const ofAllowed = (misses: number): string => `${formatNumber(misses)}/${formatNumber(MISSES_ALLOWED)}`;
const toOneDecimal = (value: number): string =>
  formatNumber(value, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
</script>

<template>
  <CoachPanel class="puzzle-run" :title :data-run="run.isOver ? 'over' : 'playing'">
    <PuzzleTask
      :headline
      :note
      :goal="session.puzzle.par"
      :right-moves="session.rightMoves"
      :is-wrong="run.result === false"
    />
    <dl class="figures">
      <FigureTile stat="run-solved" :label="i18n.t('run.solved')" :value="run.solved" />
      <FigureTile stat="run-misses" :label="i18n.t('run.misses')" :value="run.misses" :format="ofAllowed" />
      <FigureTile stat="best-puzzle-run" :label="i18n.t('run.best')" :value="puzzles.bestRun" />
      <FigureTile
        stat="hardness"
        :label="i18n.t('run.hardness')"
        :value="session.puzzle.hardness"
        :format="toOneDecimal"
      />
    </dl>
    <template #buttons>
      <button v-if="session.hasFailed" type="button" class="button primary" data-action="again" @click="session.goOn">
        {{ i18n.t('side.again') }}
      </button>
      <OnwardButton v-else-if="run.isOver" data-action="new-run" @click="run.begin">
        {{ i18n.t('run.again') }}
      </OnwardButton>
      <OnwardButton v-else-if="run.result !== undefined" data-action="next-puzzle" @click="run.next">
        {{ i18n.t('puzzle.next') }}
      </OnwardButton>
      <button v-if="run.result === false" type="button" class="button" data-action="watch" @click="session.watchAnswer">
        {{ i18n.t('run.answer') }}
      </button>
    </template>
  </CoachPanel>
</template>

<style>
.puzzle-run .figures {
  overflow-wrap: normal;
}
</style>
