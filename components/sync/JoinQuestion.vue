<script setup lang="ts">
import { i18n } from '#i18n';
import InlineQuestion from '@/components/common/InlineQuestion.vue';
import type { JoinPreview } from '@/stores/sync';
import { formatMoment, kindOf } from './texts';

defineProps<{ preview: JoinPreview }>();
</script>

<template>
  <InlineQuestion :title="i18n.t('join.title')" :confirm="i18n.t('join.confirm')" data-preview>
    <div>
      <p>{{ i18n.t('join.games', { games: preview.games }) }}</p>
      <p v-if="preview.browsers.length > 0">
        {{ i18n.t('join.browsers', { names: preview.browsers.map((each) => each.name || kindOf(each)).join(', ') }) }}
      </p>
      <p v-if="preview.playedAt">{{ i18n.t('syncPage.played', { time: formatMoment(preview.playedAt) }) }}</p>
    </div>
    <p>{{ i18n.t('join.text') }}</p>
  </InlineQuestion>
</template>
