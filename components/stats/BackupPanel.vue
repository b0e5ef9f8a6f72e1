<script setup lang="ts">
import { nextTick, ref, useTemplateRef } from 'vue';
import { i18n } from '#i18n';
import CopyButton from '@/components/common/CopyButton.vue';
import InlineQuestion from '@/components/common/InlineQuestion.vue';
import SwitchRow from '@/components/common/SwitchRow.vue';
import { backups } from '@/stores/backup';
import { useStatistics } from '@/stores/statistics';
import { useSync } from '@/stores/sync';
import { handOverToTab, SAVE_QUERY, saveBackupFile } from './backup-file';
import BackupImport from './BackupImport.vue';

const sync = useSync();
const code = ref('');
const isAsking = ref(false);
const erasesHistory = ref(false);
const status = ref<'resetDone' | 'eraseDone' | 'failed' | null>(null);
const resetButton = useTemplateRef('resetButton');

/** The code is shown too, for a browser that refuses the clipboard. */
async function makeCode(): Promise<string> {
  code.value = (await backups.export('code')) ?? '';
  if (!code.value) status.value = 'failed';
  return code.value;
}

async function saveFile(): Promise<void> {
  // Firefox may ask where to save, and reads the file only after that has closed the popup.
  if (import.meta.env.FIREFOX && handOverToTab(SAVE_QUERY)) return;
  if (!(await saveBackupFile())) status.value = 'failed';
}

async function ask(asking: boolean): Promise<void> {
  isAsking.value = asking;
  erasesHistory.value = false;
  status.value = null;
  await nextTick();
  resetButton.value?.focus();
}

async function reset(): Promise<void> {
  const erases = erasesHistory.value;
  await ask(false);
  const done = erases ? 'eraseDone' : 'resetDone';
  status.value = (await useStatistics().reset(erases)) ? done : 'failed';
}
</script>

<template>
  <InlineQuestion
    v-if="isAsking"
    class="backup"
    tone="danger"
    :title="i18n.t('backup.resetTitle')"
    :confirm="i18n.t('backup.resetConfirm')"
    @answer="$event ? reset() : ask(false)"
  >
    <p>{{ i18n.t('backup.resetText') }}</p>
    <SwitchRow v-model="erasesHistory" data-setting="erase-history" :label="i18n.t('backup.resetHistory')" />
    <p v-if="erasesHistory && sync.webdav" class="muted">{{ i18n.t('webdav.copies') }}</p>
    <button type="button" class="button primary" data-action="export-file" data-once @click="saveFile">
      {{ i18n.t('backup.resetBackup') }}
    </button>
    <p v-if="status" class="error" role="alert">{{ i18n.t(`backup.${status}`) }}</p>
  </InlineQuestion>
  <div v-else class="stack backup">
    <p class="muted">{{ i18n.t('backup.exportText') }}</p>
    <div class="buttons">
      <button type="button" class="button" data-action="export-file" data-once @click="saveFile">
        {{ i18n.t('backup.saveFile') }}
      </button>
      <CopyButton data-action="export-code" :label="i18n.t('backup.copyCode')" :text="makeCode" />
    </div>
    <textarea
      v-if="code"
      class="field"
      rows="2"
      readonly
      data-export-code
      :aria-label="i18n.t('backup.code')"
      :value="code"
    />
    <hr />
    <BackupImport />
    <hr />
    <button ref="resetButton" type="button" class="button danger" data-action="reset" @click="ask(true)">
      {{ i18n.t('backup.reset') }}
    </button>
    <p class="live-note" role="status" :class="{ error: status === 'failed' }">
      {{ status && i18n.t(`backup.${status}`) }}
    </p>
  </div>
</template>

<style>
.backup hr {
  border: 0;
  border-top: 1px solid var(--line);
}

.backup .buttons > * {
  flex: 1 1 auto;
}

/* A preview is a question, and has the panel to itself. */
.backup:has([data-preview]) > :is(p, hr, textarea, .button, .buttons) {
  display: none;
}
</style>
