<script setup lang="ts">
import { type Component, defineAsyncComponent } from 'vue';
import { type DialogName, useDialogs } from '@/stores/dialogs';
import LeaveDialog from './LeaveDialog.vue';
import '@/components/styles/forms.css';

const DIALOGS: Record<DialogName, Component> = {
  deal: defineAsyncComponent(() => import('./DealDialog.vue')),
  statistics: defineAsyncComponent(() => import('./StatisticsDialog.vue')),
  settings: defineAsyncComponent(() => import('./SettingsDialog.vue')),
  guide: defineAsyncComponent(() => import('./GuideDialog.vue')),
  keys: defineAsyncComponent(() => import('./KeysDialog.vue')),
};

const dialogs = useDialogs();
</script>

<template>
  <LeaveDialog v-if="dialogs.question" :question="dialogs.question" @close="dialogs.question = null" />
  <component :is="DIALOGS[dialogs.open]" v-else-if="dialogs.open" @close="dialogs.open = null" />
</template>
