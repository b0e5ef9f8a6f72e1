<script setup lang="ts">
import { i18n } from '#i18n';
import IconButton from '@/components/common/IconButton.vue';
import { useNotices } from '@/stores/notices';

const notices = useNotices();
</script>

<template>
  <div v-if="notices.problem" class="banner" role="alert" :data-problem="notices.problem">
    <p>{{ i18n.t(`problem.${notices.problem}`) }}</p>
    <IconButton icon="close" :label="i18n.t('page.dismiss')" @click="notices.problem = null" />
  </div>
</template>
