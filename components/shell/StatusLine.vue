<script setup lang="ts">
import { computed, defineAsyncComponent, ref, shallowRef, watch } from 'vue';
import { i18n } from '#i18n';
import type { Position } from '@/core/position';
import { isStuck } from '@/core/rules';
import AppIcon from '@/components/common/AppIcon.vue';
import { noticeText } from '@/components/text/notices';
import { reviewSaved } from '@/components/win/review-saved';
import { useBoard } from '@/stores/board';
import { useGame } from '@/stores/game';
import { useHints } from '@/stores/hints';
import { usePage } from '@/stores/page';
import { usePreferences } from '@/stores/preferences';
import { routes } from '@/stores/routes';
import { useTips } from './tips';

const DealScores = defineAsyncComponent(() => import('@/components/share/DealScores.vue'));
const StallOffer = defineAsyncComponent(() => import('./StallOffer.vue'));
const WaysOut = defineAsyncComponent(() => import('./WaysOut.vue'));

const board = useBoard();
const game = useGame();
const hints = useHints();
const page = usePage();
const preferences = usePreferences();
const { tip, isLastTip, nextTip } = useTips();

/** Renews the element, so that the same refusal twice is seen and heard twice. */
const noticeCount = ref(0);
/** Other notices come and go, but the way back stays for as long as this position does. */
const toldLost = shallowRef<Position>();
watch(
  () => page.notice,
  (notice) => {
    if (notice) noticeCount.value++;
    if (notice?.kind === 'lost') toldLost.value = board.position;
  },
);

const stuck = computed(() => board.can.move && !board.session.judgesMoves && isStuck(board.position));
const isLost = computed(() => stuck.value || toldLost.value === board.position || hints.verdict === 'unwinnable');

const message = computed(() => {
  if (stuck.value) return i18n.t('notice.stuck');
  const { notice } = page;
  const { remark } = board.session;
  // That the whole deal cannot be won says more than either of these.
  const givesWay = remark?.kind === 'unwinnableDeal' && (notice?.kind === 'lost' || notice?.kind === 'gaveUp');
  const shown = (!givesWay && notice) || remark;
  return shown ? noticeText(shown) : '';
});
/** On an earlier date, the Daily button leads to today's deal and not back. */
const isInThePast = computed(() => game.isOnBoard && (game.saved.daily?.date ?? page.today) < page.today);
const isScored = computed(() => game.isOnBoard && game.game.deal in preferences.device.scoredDeals);
/** A cheap first test, which spares most tabs the offer's code. */
const mayBeStalled = computed(() => game.saved.id !== null && !game.saved.won && game.saved.movedOn !== page.today);
const showsTip = computed(() => !isScored.value && !message.value && !isLost.value && !board.canFinish && !board.isWon);
</script>

<template>
  <footer class="status-line">
    <span v-if="hints.verdict" class="verdict" :data-verdict="hints.verdict">{{
      i18n.t(`verdict.${hints.verdict}`)
    }}</span>
    <p role="status">
      <span v-if="message" :key="noticeCount" class="status-message">{{ message }}</span>
    </p>
    <DealScores v-if="isScored" v-show="(!page.notice || page.notice.kind === 'gaveUp') && !isLost" />
    <template v-if="tip && showsTip">
      <!-- For a newcomer who cannot read the tip. -->
      <button
        type="button"
        class="button small tip"
        data-action="language"
        aria-haspopup="dialog"
        :aria-label="i18n.t('settings.language')"
        :title="i18n.t('settings.language')"
        @click="page.dialog = 'settings'"
      >
        <AppIcon name="globe" />
      </button>
      <button
        v-if="tip === 'goal'"
        type="button"
        class="button small tip"
        data-action="large-print"
        :aria-pressed="preferences.settings.largePrint"
        @click="preferences.setSetting('largePrint', !preferences.settings.largePrint)"
      >
        {{ i18n.t('settings.largePrint') }}
      </button>
      <p class="tip" data-tip>{{ i18n.t(`tip.${tip}`) }}</p>
      <button
        v-if="tip === 'goal'"
        type="button"
        class="button small primary tip"
        data-action="lesson"
        @click="routes.lesson()"
      >
        {{ i18n.t('tip.lesson') }}
      </button>
      <button type="button" class="button small tip" data-action="next-tip" @click="nextTip">
        {{ i18n.t(isLastTip ? 'tip.done' : 'tip.next') }}
      </button>
    </template>
    <button
      v-if="isLost && board.can.rewind"
      type="button"
      class="button small primary"
      data-action="rewind"
      @click="hints.rewind"
    >
      {{ i18n.t('action.rewind') }}
    </button>
    <button
      v-if="isInThePast && !page.question"
      type="button"
      class="button small"
      data-action="regular"
      @click="game.show('regular')"
    >
      {{ i18n.t('win.back') }}
    </button>
    <WaysOut v-if="stuck" />
    <StallOffer v-else-if="mayBeStalled" :has-message="!!message" :is-lost="isLost" />
    <button
      v-if="page.notice?.kind === 'gaveUp'"
      type="button"
      class="button small primary"
      data-action="review"
      @click="reviewSaved(page.notice.saved)"
    >
      {{ i18n.t('action.review') }}
    </button>
    <button
      v-if="board.canFinish"
      type="button"
      class="button small primary"
      data-action="finish"
      @click="board.finish"
    >
      {{ i18n.t('action.finish') }}
    </button>
  </footer>
</template>
