<script setup lang="ts">
import { capitalize } from 'es-toolkit';
import { computed, nextTick, ref, shallowRef, useTemplateRef } from 'vue';
import { i18n } from '#i18n';
import InlineQuestion from '@/components/common/InlineQuestion.vue';
import { formatNumber } from '@/components/text/formats';
import {
  type Backup,
  type BackupPreview,
  type BackupRefusal,
  backups,
  MAX_BACKUP_BYTES,
  readFileText,
} from '@/stores/backup';
import { handOverToTab } from './backup-file';

type Status = BackupRefusal | 'failed' | 'imported' | 'importedAsks';

const COUNTS = ['played', 'won', 'dailies', 'ladder', 'history', 'games', 'settings', 'links', 'puzzles'] as const;

const code = ref('');
const status = ref<Status | null>(null);
const pending = shallowRef<{ found: Backup[]; adds: BackupPreview; isPartial: boolean } | null>(null);
/** The step under way, and the share of it that is done if that is known. */
const work = ref<{ step: 'checking' | 'importing'; share?: number } | null>(null);
const fileInput = useTemplateRef('fileInput');
const field = useTemplateRef('field');

const addsAnything = computed(() => Object.values(pending.value?.adds ?? {}).some(Boolean));
const isImported = computed(() => status.value === 'imported' || status.value === 'importedAsks');
const statusText = computed(() => {
  if (status.value !== 'tooLarge') return status.value && i18n.t(`backup.${status.value}`);
  const size = formatNumber(MAX_BACKUP_BYTES / 1e6, { style: 'unit', unit: 'megabyte', maximumFractionDigits: 1 });
  return i18n.t('backup.tooLarge', { size });
});

/** Runs one step, shows how it ended, and hands the focus back unless a question follows. */
async function attempt(step: () => Promise<Status | null>): Promise<void> {
  pending.value = null;
  status.value = null;
  status.value = await step().finally(() => (work.value = null));
  await nextTick();
  field.value?.focus();
}

async function check(text: string): Promise<Status | null> {
  const read = await backups.read(text, (share) => (work.value = { step: 'checking', share: share / 2 }));
  if (!read.ok) return read.reason;
  const adds = await backups.preview(
    read.backups,
    (share) => (work.value = { step: 'checking', share: (1 + share) / 2 }),
  );
  pending.value = adds && { found: read.backups, adds, isPartial: read.skipped !== null };
  return adds ? null : 'failed';
}

function checkFile(event: Event): void {
  const input = event.target as HTMLInputElement;
  const file = input.files?.[0];
  if (!file) return;
  work.value = { step: 'checking' };
  void attempt(async () =>
    file.size > MAX_BACKUP_BYTES ? 'tooLarge' : readFileText(file).then(check, (): Status => 'failed'),
  ).then(() => (input.value = ''));
}

const confirm = (found: Backup[], asks: boolean): Promise<void> =>
  attempt(async () => {
    work.value = { step: 'importing' };
    if (!(await backups.import(found))) return 'failed';
    code.value = '';
    return asks ? 'importedAsks' : 'imported';
  });
</script>

<template>
  <div class="stack">
    <InlineQuestion
      v-if="pending"
      :title="i18n.t(addsAnything ? 'backup.previewTitle' : 'backup.nothingNew')"
      :confirm="i18n.t('backup.import')"
      data-preview
      @answer="$event ? confirm(pending.found, pending.adds.asks) : attempt(async () => null)"
    >
      <dl v-if="addsAnything">
        <template v-for="name in COUNTS" :key="name">
          <div v-if="pending.adds[name]" class="spread">
            <dt>{{ i18n.t(`backup.add${capitalize(name)}`) }}</dt>
            <dd :data-adds="name" :data-value="pending.adds[name]">{{ formatNumber(pending.adds[name] ?? 0) }}</dd>
          </div>
        </template>
      </dl>
      <p v-if="pending.adds.asks" data-import-asks>{{ i18n.t('backup.asks') }}</p>
      <p v-if="pending.isPartial" class="error">{{ i18n.t('backup.partial') }}</p>
    </InlineQuestion>
    <label v-else-if="work" class="stack" :data-import-progress="work.step">
      {{ i18n.t(`backup.${work.step}`) }}
      <progress v-bind="work.share === undefined ? {} : { value: work.share }" />
    </label>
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
    <p
      class="live-note"
      role="status"
      :class="{ error: !isImported }"
      :data-import-status="isImported ? 'imported' : status"
      :data-import-asks="status === 'importedAsks' || undefined"
    >
      {{ statusText }}
    </p>
  </div>
</template>

<style>
[data-import-progress] progress {
  width: 100%;
  accent-color: var(--accent);
}
</style>
