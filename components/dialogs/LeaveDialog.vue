<script setup lang="ts">
import { computed } from 'vue';
import { i18n } from '#i18n';
import { formatDate } from '@/components/text/formats';
import { dealTitle } from '@/components/text/names';
import type { Question } from '@/stores/page';
import { useGame } from '@/stores/game';
import { useStatistics } from '@/stores/statistics';
import AppDialog from '@/components/common/AppDialog.vue';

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
  <AppDialog
    v-if="statistics.state !== 'reading'"
    role="alertdialog"
    aria-describedby="leave-text"
    :title="i18n.t(question.kind === 'restart' ? 'leave.restartTitle' : 'leave.title')"
    @close="emit('close')"
  >
    <div class="stack loose">
      <p id="leave-text">
        <b v-if="!game.isOnBoard && question.kind !== 'daily'">{{
          i18n.t('leave.unseen', { deal: dealTitle(game.saved) })
        }}</b>
        {{ text }}
      </p>
      <div class="buttons">
        <button type="button" class="button primary" data-action="cancel" autofocus @click="answer(false)">
          {{ i18n.t('leave.stay') }}
        </button>
        <button type="button" class="button danger" data-action="confirm" @click="answer(true)">
          {{ i18n.t(question.kind === 'restart' ? 'action.restart' : 'leave.confirm') }}
        </button>
        <button v-if="game.mode === 'daily'" type="button" class="button" data-action="regular" @click="toRegular">
          {{ i18n.t('win.back') }}
        </button>
      </div>
    </div>
  </AppDialog>
</template>
