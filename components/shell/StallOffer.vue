<!-- Part of the status line, which gives the answers, and the way back once the game is known to be lost. -->
<script setup lang="ts">
import { i18n } from '#i18n';
import IconButton from '@/components/common/IconButton.vue';
import { useGame } from '@/stores/game';
import { useHints } from '@/stores/hints';
import { usePage } from '@/stores/page';
import { useStall } from '@/stores/stall';
import { loadDealing } from './commands';

defineProps<{ hasMessage: boolean; isLost: boolean }>();
const game = useGame();
const hints = useHints();
const page = usePage();
const stall = useStall();

async function dealAfresh(): Promise<void> {
  const dealing = await loadDealing();
  if (game.saved.daily) await dealing.openDaily();
  else dealing.dealRandom();
}
</script>

<template>
  <div v-if="stall.isOffered" class="buttons stall-offer" data-stall-offer>
    <p v-if="!hasMessage">{{ i18n.t('stall.text') }}</p>
    <button
      v-if="!isLost && !hints.verdict && !hints.hint && page.notice?.kind !== 'winnable'"
      type="button"
      class="button small"
      data-action="ask-verdict"
      @click="stall.tellVerdict"
    >
      {{ i18n.t('stall.ask') }}
    </button>
    <button v-if="!isLost" type="button" class="button small" data-action="stall-hint" @click="hints.pressHint">
      {{ i18n.t('action.hint') }}
    </button>
    <button type="button" class="button small" data-action="stall-deal" @click="dealAfresh">
      {{ i18n.t(game.saved.daily ? 'win.today' : 'action.newGame') }}
    </button>
    <IconButton
      icon="close"
      class="small"
      data-action="stall-dismiss"
      :label="i18n.t('page.dismiss')"
      @click="stall.dismiss"
    />
  </div>
</template>

<style>
.stall-offer {
  gap: 2px 6px;
  align-items: center;
  justify-content: center;
  animation: appear var(--glide);

  p {
    margin-inline-end: 4px;
  }

  [data-action='stall-dismiss'] {
    padding-inline: 2px;
  }
}

/* One thing at a time. */
.status-line:has(.stall-offer) > .tip {
  display: none;
}
</style>
