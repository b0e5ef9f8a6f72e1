<!-- What lies under or over the table and the cover alike. -->
<script setup lang="ts">
import { defineAsyncComponent, watchEffect } from 'vue';
import LinkDrop from '@/components/links/LinkDrop.vue';
import { usePage } from '@/stores/page';
import { usePreferences } from '@/stores/preferences';
import { labelTab } from './tab-label';

const PhotoBackdrop = defineAsyncComponent(() => import('@/components/photo/PhotoBackdrop.vue'));
const DialogHost = defineAsyncComponent(() => import('./DialogHost.vue'));

const page = usePage();
const preferences = usePreferences();
watchEffect(() => labelTab(preferences.device.covered));
</script>

<template>
  <PhotoBackdrop v-if="preferences.device.photo && (page.isGameAway || preferences.device.photoOnTable)" />
  <DialogHost v-if="!preferences.device.covered && (page.dialog || page.question)" />
  <LinkDrop />
</template>
