<script setup lang="ts">
import { computed } from 'vue';
import { i18n } from '#i18n';
import { formatDate } from '@/components/text/formats';
import { dealTitle } from '@/components/text/names';
import type { Question } from '@/stores/page';
import { useGame } from '@/stores/game';
import { useStatistics } from '@/stores/statistics';
import StayOrLeave from '@/components/common/StayOrLeave.vue';

const props = defineProps<{ question: Question }>();
const emit = defineEmits<{ close: [] }>();
const game = useGame();
const statistics = useStatistics();

const text = computed(() => {
  const { question } = props;
  if (question.kind === 'daily') return i18n.t('leave.daily', { date: formatDate(question.date) });
  const { streak } = statistics.figures;
  return question.kind === 'loss' && streak > 0 ? i18n.t('leave.streak', streak) : i18n.t(`leave.${question.kind}`);
});

function answer(leaves: boolean): void {
  const { question } = props;
  emit('close');
  if (leaves) question.confirm();
  else if (question.kind === 'daily') question.resume();
}

function toRegular(): void {
  emit('close');
  game.show('regular');
}
</script>

<template>
  <StayOrLeave
    v-if="statistics.state !== 'reading'"
    :title="i18n.t(question.kind === 'restart' ? 'leave.restartTitle' : 'leave.title')"
    :leave="i18n.t(question.kind === 'restart' ? 'action.restart' : 'leave.confirm')"
    @answer="answer"
    @close="emit('close')"
  >
    <b v-if="!game.isOnBoard && question.kind !== 'daily'">{{
      i18n.t('leave.unseen', { deal: dealTitle(game.saved) })
    }}</b>
    {{ text }}
    <template v-if="game.mode === 'daily'" #buttons>
      <button type="button" class="button" data-action="regular" @click="toRegular">{{ i18n.t('win.back') }}</button>
    </template>
  </StayOrLeave>
</template>
