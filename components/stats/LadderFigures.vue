<script setup lang="ts">
import { i18n } from '#i18n';
import { useLadder } from '@/stores/ladder';
import FigureTile from './FigureTile.vue';

defineEmits<{ open: [] }>();
const ladder = useLadder();
</script>

<template>
  <div v-if="ladder.isTried" class="spread ladder-figures">
    <button type="button" class="button small" data-action="open-ladder" @click="$emit('open')">
      {{ i18n.t('ladder.title') }}
    </button>
    <dl class="figures inline">
      <FigureTile stat="rung" :label="i18n.t('ladder.rung')" :value="ladder.standing.rung" />
      <FigureTile stat="best-ladder-run" :label="i18n.t('ladder.bestRun')" :value="ladder.standing.bestRun" />
    </dl>
  </div>
</template>

<style>
.ladder-figures {
  justify-content: center;
}
</style>
