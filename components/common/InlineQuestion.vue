<script setup lang="ts">
import { onMounted, useId, useTemplateRef } from 'vue';
import { i18n } from '#i18n';

const { tone = 'primary' } = defineProps<{ title: string; confirm: string; tone?: 'primary' | 'danger' }>();
defineEmits<{ answer: [agrees: boolean] }>();

const titleId = useId();
const question = useTemplateRef('question');
onMounted(() => question.value?.focus());
</script>

<template>
  <div ref="question" class="stack callout" role="group" :aria-labelledby="titleId" tabindex="-1">
    <b :id="titleId">{{ title }}</b>
    <slot />
    <div class="buttons">
      <button type="button" class="button" :class="tone" data-action="confirm" @click="$emit('answer', true)">
        {{ confirm }}
      </button>
      <button type="button" class="button" data-action="cancel" @click="$emit('answer', false)">
        {{ i18n.t('page.cancel') }}
      </button>
    </div>
  </div>
</template>
