<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from 'vue';
import { i18n } from '#i18n';
import CopyButton from '@/components/common/CopyButton.vue';
import InlineQuestion from '@/components/common/InlineQuestion.vue';
import { saveFile } from '@/components/common/save-file';
import { useSync } from '@/stores/sync';
import { useSyncCode } from '@/stores/sync-code';
import { receivedText } from './texts';

const isShown = defineModel<boolean>('isShown', { required: true });

const sync = useSyncCode();
const allWays = useSync();
const isAsking = ref(false);
const current = computed(() => sync.relays.filter(({ state }) => state === 'current').length);
const isSending = computed(() => sync.relays.some(({ state }) => state === 'sending'));

watch(useTemplateRef('shown'), (element) => element?.focus());

function save(): void {
  const text = `${sync.code}\n\n${i18n.t('syncCode.fileText')}\n${i18n.t('syncCode.holder')}\n`;
  saveFile(new Blob([text], { type: 'text/plain;charset=utf-8' }), 'eight-off-sync-code.txt');
}

async function change(): Promise<void> {
  if (sync.isWorking) return;
  await sync.change();
  [isAsking.value, isShown.value] = [false, true];
}
</script>

<template>
  <InlineQuestion
    v-if="isAsking"
    :title="i18n.t('syncCode.changeTitle')"
    :confirm="i18n.t('syncCode.change')"
    @answer="$event ? change() : (isAsking = false)"
  >
    <p>{{ i18n.t('syncCode.changeText') }}</p>
  </InlineQuestion>
  <template v-else>
    <div v-if="isShown" ref="shown" class="stack callout" role="group" aria-labelledby="code-next" tabindex="-1">
      <p id="code-next">{{ i18n.t('syncCode.next') }}</p>
      <p class="code-text" dir="ltr" translate="no" data-sync-code>{{ sync.code }}</p>
      <div class="buttons">
        <CopyButton class="primary" data-action="copy-code" :label="i18n.t('syncCode.copy')" :text="() => sync.code" />
        <button type="button" class="button" data-action="save-code" data-once @click="save">
          {{ i18n.t('syncCode.save') }}
        </button>
      </div>
      <p class="muted">{{ i18n.t('syncCode.holder') }}</p>
    </div>
    <div>
      <p data-stat="relays" :data-value="current">
        {{ i18n.t('syncCode.current', { count: current, all: sync.relays.length }) }}
      </p>
      <p v-if="isSending" class="muted">{{ i18n.t('syncCode.sending') }}</p>
      <p class="muted" data-received="relays">{{ receivedText(allWays.received.relays) }}</p>
    </div>
    <div class="buttons">
      <button v-if="!isShown" type="button" class="button primary" data-action="show-code" @click="isShown = true">
        {{ i18n.t('syncCode.show') }}
      </button>
      <button
        type="button"
        class="button"
        data-action="sync-now"
        :aria-disabled="sync.isWorking"
        @click="allWays.syncNow()"
      >
        {{ i18n.t(sync.problem === 'permission' ? 'webdav.allow' : 'webdav.syncNow') }}
      </button>
      <button type="button" class="button" data-action="change-code" @click="isAsking = true">
        {{ i18n.t('syncCode.change') }}
      </button>
      <button
        type="button"
        class="button"
        data-action="leave"
        :title="i18n.t('syncCode.leaveText')"
        @click="sync.leave()"
      >
        {{ i18n.t('syncCode.leave') }}
      </button>
    </div>
  </template>
</template>

<style>
.code-text {
  font:
    600 clamp(16px, 3.2vw, 26px) / 1.3 ui-monospace,
    Consolas,
    monospace;
  user-select: all;
}
</style>
