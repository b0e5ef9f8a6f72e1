<script setup lang="ts">
import { computed } from 'vue';
import { i18n } from '#i18n';
import CoachPanel from '@/coach/common/CoachPanel.vue';
import OnwardButton from '@/coach/common/OnwardButton.vue';
import { overParText, qualified } from '@/coach/common/words';
import { aidsText } from '@/components/text/aids';
import { useBoard } from '@/stores/board';
import type { Retry } from './session';

const { session } = defineProps<{ session: Retry }>();
const board = useBoard();
const { review } = session;

const overPar = computed(() => board.moveCount - (review.parHere?.count ?? board.moveCount));

const headline = computed(() => {
  const par = review.parHere;
  if (!par && board.isWon) return i18n.t('win.title');
  if (review.isLostHere) return i18n.t('review.afterLoss');
  if (!par) return i18n.t(review.outcome === 'failed' ? 'review.unfinished' : 'review.working');
  if (!board.isWon) return i18n.t('puzzle.winIn', par.count);
  return qualified(overParText(overPar.value), par.proven);
});

/** How this try stands against the game itself. */
const comparison = computed(() => {
  if (review.outcome === 'working' || review.outcome === 'failed') return '';
  if (review.outcome !== 'won') return board.isWon ? i18n.t('retry.rescued') : '';
  const saved = review.movesLeft - board.moveCount;
  return board.isWon && saved > 0 ? i18n.t('retry.saved', saved) : i18n.t('retry.before', review.movesLeft);
});
</script>

<template>
  <CoachPanel class="retry" :title="i18n.t('retry.title', { number: review.place + 1 })">
    <div class="side-words" role="status">
      <p class="side-headline" :data-tone="board.isWon && overPar <= 0 ? 'best' : undefined">{{ headline }}</p>
      <p v-if="comparison" :class="{ 'side-note': board.isWon }">{{ comparison }}</p>
      <p v-if="board.isWon && session.aids.length > 0" class="muted">{{ aidsText(session.aids) }}</p>
    </div>
    <p v-if="!board.isWon" class="muted">{{ i18n.t('retry.free') }}</p>
    <template #buttons>
      <OnwardButton :is-due="board.isWon" data-action="back-to-review" @click="board.leave">
        {{ i18n.t('review.back') }}
      </OnwardButton>
      <button v-if="board.isWon" type="button" class="button" data-action="again" @click="board.restart">
        {{ i18n.t('side.again') }}
      </button>
    </template>
  </CoachPanel>
</template>
