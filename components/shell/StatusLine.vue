<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { i18n } from '#i18n';
import { isStuck } from '@/core/rules';
import { noticeText } from '@/components/text/notices';
import { isPractice } from '@/progress/saved-game';
import { useGame } from '@/stores/game';
import { useHints } from '@/stores/hints';
import { useNotices } from '@/stores/notices';
import { usePar } from '@/stores/par';
import { useTips } from './tips';

const game = useGame();
const hints = useHints();
const notices = useNotices();
const solved = usePar();
const { tip, isLastTip, nextTip } = useTips();

/** Renews the element, so that the same refusal twice is seen and heard twice. */
const noticeCount = ref(0);
watch(
  () => notices.notice,
  (notice) => notice && noticeCount.value++,
);

const stuck = computed(() => isStuck(game.position));
const isLost = computed(() => stuck.value || notices.notice?.kind === 'lost' || hints.verdict === 'unwinnable');

const message = computed(() => {
  if (notices.notice && !(notices.notice.kind === 'lost' && solved.isUnwinnable)) return noticeText(notices.notice);
  if (stuck.value) return i18n.t('notice.stuck');
  if (solved.isUnwinnable) return i18n.t('notice.unwinnableDeal');
  return isPractice(game.saved) && !game.isWon ? i18n.t('notice.practice') : '';
});
const showsTip = computed(() => tip.value && !message.value && !isLost.value && !game.canFinish && !game.isWon);
</script>

<template>
  <footer class="status-line">
    <span v-if="hints.verdict" class="verdict" :data-verdict="hints.verdict">{{
      i18n.t(`verdict.${hints.verdict}`)
    }}</span>
    <p role="status">
      <span v-if="message" :key="noticeCount" class="status-message">{{ message }}</span>
    </p>
    <template v-if="showsTip">
      <p class="muted" data-tip>{{ tip }}</p>
      <button type="button" class="button small" data-action="next-tip" @click="nextTip">
        {{ i18n.t(isLastTip ? 'tip.done' : 'tip.next') }}
      </button>
    </template>
    <button
      v-if="isLost && !solved.isUnwinnable"
      type="button"
      class="button small primary"
      data-action="rewind"
      @click="hints.rewind"
    >
      {{ i18n.t('action.rewind') }}
    </button>
    <button v-if="game.canFinish" type="button" class="button small primary" data-action="finish" @click="game.finish">
      {{ i18n.t('action.finish') }}
    </button>
  </footer>
</template>
