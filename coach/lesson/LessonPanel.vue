<script setup lang="ts">
import { useMediaQuery } from '@vueuse/core';
import { computed } from 'vue';
import { i18n } from '#i18n';
import { locate, stackFrom } from '@/core/position';
import CoachPanel from '@/coach/common/CoachPanel.vue';
import OnwardButton from '@/coach/common/OnwardButton.vue';
import { overParText } from '@/coach/common/words';
import { cardLabel } from '@/components/text/names';
import { useBoard } from '@/stores/board';
import { usePreferences } from '@/stores/preferences';
import type { Lesson } from './session';

const { session: lesson } = defineProps<{ session: Lesson }>();
const board = useBoard();
const preferences = usePreferences();
const isCramped = useMediaQuery('(height < 520px), (orientation: portrait)');

const step = computed(() => i18n.t('lesson.step', { number: lesson.index + 1, total: lesson.topicCount }));
const task = computed(() => (lesson.index === 0 && preferences.settings.clickToPlace ? 'pick' : lesson.topic.name));

/** The arrow, for those who cannot see it. */
const whereabouts = computed(() => {
  if (!lesson.asked) return '';
  const { card } = lesson.asked;
  return cardLabel(card, locate(board.position, card).pile, stackFrom(board.position, card).length - 1);
});
</script>

<template>
  <CoachPanel class="lesson" :title="board.isWon ? i18n.t('lesson.title') : `${i18n.t('lesson.title')} · ${step}`">
    <div class="side-words" aria-live="polite" :data-topic="board.isWon ? 'done' : lesson.topic.name">
      <h3 class="side-headline">{{ i18n.t(`lesson.${board.isWon ? 'done' : lesson.topic.name}Title`) }}</h3>
      <p>{{ i18n.t(`lesson.${board.isWon ? 'done' : lesson.topic.name}Text`) }}</p>
      <p v-if="board.isWon" class="side-note" :data-tone="lesson.overPar > 0 ? 'wasted' : 'best'">
        {{ overParText(lesson.overPar) }}
      </p>
      <p v-else :key="lesson.strays" class="side-note" :data-tone="lesson.strays > 0 ? 'wasted' : 'best'">
        {{ lesson.strays > 0 ? i18n.t('lesson.stray') : '' }}
        {{ i18n.t(`lesson.${task}Task`) }}
        <span class="visually-hidden">{{ whereabouts }}</span>
      </p>
    </div>
    <p v-if="lesson.index === 0" :class="isCramped ? 'visually-hidden' : 'muted'">{{ i18n.t('lesson.keys') }}</p>
    <progress aria-hidden="true" :value="lesson.index + Number(board.isWon)" :max="lesson.topicCount" />
    <template #buttons>
      <OnwardButton :is-due="board.isWon" data-action="end-lesson" @click="board.leave">
        {{ i18n.t(board.isWon ? 'lesson.play' : 'lesson.skip') }}
      </OnwardButton>
      <button
        v-if="board.isWon && lesson.overPar > 0"
        type="button"
        class="button"
        data-action="again"
        @click="board.restart"
      >
        {{ i18n.t('side.again') }}
      </button>
    </template>
  </CoachPanel>
</template>
