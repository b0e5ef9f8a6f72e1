<script setup lang="ts">
import { computed } from 'vue';
import { i18n } from '#i18n';
import CoachPanel from '@/coach/common/CoachPanel.vue';
import OnwardButton from '@/coach/common/OnwardButton.vue';
import PuzzleTask from '@/coach/common/PuzzleTask.vue';
import MoreModes from '@/components/common/MoreModes.vue';
import { aidsText } from '@/components/text/aids';
import FigureTile from '@/components/stats/FigureTile.vue';
import { usePuzzles } from '@/stores/puzzles';
import type { Tone } from '@/stores/session';
import type { PuzzleSession } from './session';

const { session: puzzle } = defineProps<{ session: PuzzleSession }>();
const puzzles = usePuzzles();

const title = computed(() => {
  const { source } = puzzle;
  return typeof source === 'number'
    ? i18n.t('puzzle.number', { number: source })
    : i18n.t('puzzle.ownTitle', { deal: source.deal, number: source.number });
});

const headline = computed(() => {
  if (puzzle.isSolved) return i18n.t('puzzle.solved');
  return puzzle.isOwn ? i18n.t('puzzle.ownTask') : i18n.t('puzzle.winIn', puzzle.goal);
});

const note = computed<{ text: string; tone: Tone }>(() => {
  const { fault, goal, rightMoves } = puzzle;
  if (fault === 'lost') return { text: i18n.t('puzzle.lost'), tone: 'lost' };
  if (fault) return { text: i18n.t('puzzle.wasted', fault), tone: 'lost' };
  if (puzzle.isSolved && puzzle.aids.length > 0) {
    const how = puzzle.aids.includes('hint') ? i18n.t('puzzle.helped') : aidsText(puzzle.aids);
    return { text: puzzle.isOwn ? `${how} ${i18n.t('puzzle.later')}` : how, tone: 'plain' };
  }
  if (puzzle.isSolved) return { text: i18n.t(puzzle.isOwn ? 'review.best' : 'retry.wonAtPar'), tone: 'best' };
  if (rightMoves > 0) return { text: i18n.t('puzzle.right', goal - rightMoves), tone: 'best' };
  return { text: i18n.t(puzzle.isOwn ? 'puzzle.ownText' : 'puzzle.free'), tone: 'plain' };
});
</script>

<template>
  <CoachPanel class="puzzle" :title="title">
    <PuzzleTask
      :headline
      :note
      :goal="puzzle.goal"
      :right-moves="puzzle.rightMoves"
      :is-wrong="puzzle.fault !== null"
    />
    <dl class="figures inline">
      <FigureTile stat="puzzles-solved" :label="i18n.t('puzzle.count')" :value="puzzles.solvedCount" />
    </dl>
    <template #buttons>
      <button v-if="puzzle.fault" type="button" class="button primary" data-action="take-back" @click="puzzle.takeBack">
        {{ i18n.t('puzzle.takeBack') }}
      </button>
      <OnwardButton v-else :is-due="puzzle.isSolved" data-action="next-puzzle" data-once @click="puzzle.openNext">
        {{ i18n.t('puzzle.next') }}
      </OnwardButton>
      <button
        v-if="puzzle.ownCount > 0"
        type="button"
        class="button"
        data-action="own-puzzle"
        data-once
        @click="puzzle.openOwn"
      >
        {{ i18n.t('puzzle.own', { count: puzzle.ownCount }) }}
      </button>
    </template>
    <template #foot><MoreModes /></template>
  </CoachPanel>
</template>
