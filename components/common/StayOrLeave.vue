<!-- Asks before a game is given up. Staying has the focus, so that a stray Enter loses nothing. -->
<script setup lang="ts">
import { i18n } from '#i18n';
import AppDialog from './AppDialog.vue';

defineProps<{ title: string; leave: string }>();
defineEmits<{ answer: [leaves: boolean] }>();
</script>

<template>
  <AppDialog role="alertdialog" aria-describedby="leave-text" :title>
    <div class="stack loose">
      <p id="leave-text"><slot /></p>
      <div class="buttons">
        <button type="button" class="button primary" data-action="cancel" autofocus @click="$emit('answer', false)">
          {{ i18n.t('leave.stay') }}
        </button>
        <button type="button" class="button danger" data-action="confirm" @click="$emit('answer', true)">
          {{ leave }}
        </button>
        <slot name="buttons" />
      </div>
    </div>
  </AppDialog>
</template>
