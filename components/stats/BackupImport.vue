<script setup lang="ts">
import { computed, nextTick, ref, shallowRef, useTemplateRef } from 'vue';
import { i18n } from '#i18n';
import { formatNumber } from '@/components/text/formats';
import {
  type Backup,
  decodeBackupFile,
  importBackup,
  MAX_BACKUP_BYTES,
  previewBackup,
  readBackup,
} from '@/progress/backup';
import { handOverToTab } from './backup-file';

type Status = 'empty' | 'tooLarge' | 'truncated' | 'damaged' | 'foreign' | 'newer' | 'failed' | 'imported';

const LABELS = {
  played: 'backup.addPlayed',
  won: 'backup.addWon',
  dailies: 'backup.addDailies',
  games: 'backup.addGames',
  settings: 'backup.addSettings',
} as const;

const code = ref('');
const status = ref<Status | null>(null);
const pending = shallowRef<{ backup: Backup; adds: Record<keyof typeof LABELS, number> } | null>(null);
const fileInput = useTemplateRef('fileInput');
const preview = useTemplateRef('preview');
const field = useTemplateRef('field');

const statusText = computed(() => {
  if (status.value !== 'tooLarge') return status.value && i18n.t(`backup.${status.value}`);
  const size = formatNumber(MAX_BACKUP_BYTES / 1e6, { style: 'unit', unit: 'megabyte', maximumFractionDigits: 1 });
  return i18n.t('backup.tooLarge', { size });
});

/** Runs one step, shows how it ended, and puts the focus where the next step is. */
async function attempt(step: () => Promise<Status | null>): Promise<void> {
  pending.value = null;
  status.value = await step().catch((): Status => 'failed');
  await nextTick();
  (preview.value ?? field.value)?.focus();
}

async function check(text: string): Promise<Status | null> {
  const result = await readBackup(text);
  if (!result.ok) return result.reason;
  pending.value = { backup: result.backup, adds: await previewBackup(result.backup) };
  return null;
}

function checkFile(event: Event): void {
  const input = event.target as HTMLInputElement;
  const file = input.files?.[0];
  if (!file) return;
  void attempt(async () =>
    file.size > MAX_BACKUP_BYTES ? 'tooLarge' : check(decodeBackupFile(await file.arrayBuffer())),
  ).then(() => (input.value = ''));
}

const confirm = (backup: Backup): Promise<void> =>
  attempt(async () => {
    await importBackup(backup);
    code.value = '';
    return 'imported';
  });
</script>

<template>
  <div class="stack">
    <div v-if="pending" ref="preview" class="stack callout" tabindex="-1" data-preview>
      <template v-if="Object.values(pending.adds).some((count) => count > 0)">
        <b>{{ i18n.t('backup.previewTitle') }}</b>
        <dl>
          <template v-for="(label, name) in LABELS" :key="name">
            <div v-if="pending.adds[name] > 0" class="spread">
              <dt>{{ i18n.t(label) }}</dt>
              <dd :data-adds="name" :data-value="pending.adds[name]">{{ formatNumber(pending.adds[name]) }}</dd>
            </div>
          </template>
        </dl>
      </template>
      <p v-else>{{ i18n.t('backup.nothingNew') }}</p>
      <div class="buttons">
        <button type="button" class="button primary" data-action="confirm" @click="confirm(pending.backup)">
          {{ i18n.t('backup.import') }}
        </button>
        <button type="button" class="button" data-action="cancel" @click="attempt(async () => null)">
          {{ i18n.t('page.cancel') }}
        </button>
      </div>
    </div>
    <template v-else>
      <textarea
        ref="field"
        v-model="code"
        class="field"
        rows="1"
        spellcheck="false"
        data-import-code
        :aria-label="i18n.t('backup.field')"
        :placeholder="i18n.t('backup.field')"
      />
      <div class="buttons">
        <button type="button" class="button" data-action="import-code" @click="attempt(() => check(code))">
          {{ i18n.t('backup.check') }}
        </button>
        <button type="button" class="button" data-action="import-file" @click="handOverToTab() || fileInput?.click()">
          {{ i18n.t('backup.chooseFile') }}
        </button>
      </div>
    </template>
    <input ref="fileInput" type="file" hidden @change="checkFile" />
    <p role="status" :class="{ error: status !== 'imported' }" :data-import-status="status">{{ statusText }}</p>
  </div>
</template>
