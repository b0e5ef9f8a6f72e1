<script setup lang="ts">
import { i18n } from '#i18n';
import AppIcon from '@/components/common/AppIcon.vue';
import { formatNumber, formatSeconds, NO_FIGURE } from '@/components/text/formats';
import { dealTitle } from '@/components/text/names';
import { useClock } from '@/stores/clock';
import { useDialogs } from '@/stores/dialogs';
import { useGame } from '@/stores/game';
import { usePar } from '@/stores/par';
import { usePreferences } from '@/stores/preferences';

const clock = useClock();
const dialogs = useDialogs();
const game = useGame();
const solved = usePar();
const preferences = usePreferences();
</script>

<template>
  <header class="game-header">
    <h1 class="visually-hidden">{{ i18n.t('page.title') }}</h1>
    <button
      type="button"
      class="button plain deal-button"
      data-action="choose-deal"
      aria-haspopup="dialog"
      :title="i18n.t('deal.title')"
      @click="dialogs.open = 'deal'"
    >
      <span class="deal-words">
        <b>{{ dealTitle(game.saved) }}</b>
        <span v-if="solved.level" class="muted" :data-level="solved.level">{{ i18n.t(`level.${solved.level}`) }}</span>
      </span>
      <AppIcon name="down" />
    </button>
    <dl class="game-figures">
      <div>
        <dt>{{ i18n.t('figure.moves') }}</dt>
        <dd data-stat="moves" :data-value="game.moveCount">{{ formatNumber(game.moveCount) }}</dd>
      </div>
      <div>
        <dt>{{ i18n.t(solved.par?.proven === false ? 'figure.bestFound' : 'figure.par') }}</dt>
        <dd data-stat="par" :data-value="game.notes?.par?.count" :data-proven="solved.par?.proven">
          {{ solved.par ? formatNumber(solved.par.count) : NO_FIGURE }}
        </dd>
      </div>
      <div v-show="!preferences.settings.hideTimer">
        <dt>{{ i18n.t('figure.time') }}</dt>
        <dd data-stat="seconds" :data-value="clock.seconds">{{ formatSeconds(clock.seconds) }}</dd>
      </div>
    </dl>
  </header>
</template>
