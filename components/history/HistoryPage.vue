<!-- A modal dialog that fills the window, so that the game beneath takes no key and gets the focus back. -->
<script setup lang="ts">
import { until } from '@vueuse/core';
import { computed, onBeforeUnmount, onMounted, ref, useTemplateRef } from 'vue';
import { i18n } from '#i18n';
import ChoiceGroup from '@/components/common/ChoiceGroup.vue';
import IconButton from '@/components/common/IconButton.vue';
import { saveFile } from '@/components/common/save-file';
import type { MistakeKind } from '@/solver/takeaway';
import { useDealing } from '@/stores/dealing';
import { aidsOfFinished, type FinishedGame, replayOf, useAllGames, useHistory } from '@/stores/history';
import { usePage } from '@/stores/page';
import { usePreferences } from '@/stores/preferences';
import { routes } from '@/stores/routes';
import { makeCsv, usualSeparator } from './csv';
import GameList from './GameList.vue';
import MistakeKinds from './MistakeKinds.vue';
import TrendsPanel from './TrendsPanel.vue';

const PARTS = ['games', 'trends'] as const;

const emit = defineEmits<{ close: [] }>();
const dealing = useDealing();
const history = useHistory();
const page = usePage();
const preferences = usePreferences();
const { games, isComplete, hasGaps } = useAllGames();
const dialog = useTemplateRef('dialog');
/** A small window shows one at a time. */
const part = ref<(typeof PARTS)[number]>('games');
const separator = computed({
  get: () => preferences.device.csvSeparator ?? usualSeparator(),
  set: (csvSeparator) => void preferences.setDevice({ csvSeparator }),
});

onMounted(() => dialog.value?.showModal());
onBeforeUnmount(() => dialog.value?.close());

/** The page opens at this game next time, so that the player can go on down the list. */
function leaveAt({ id }: FinishedGame): void {
  const top = dialog.value?.querySelector(`[data-game="${CSS.escape(id)}"]`)?.getBoundingClientRect().top;
  history.marked = { id, top };
  emit('close');
}

function close(): void {
  history.marked = null;
  emit('close');
}

async function review(finished: FinishedGame, title: string): Promise<void> {
  const played = replayOf(finished);
  if (!played) return void (hasGaps.value = true);
  await routes.review(played, { title: () => title, aids: aidsOfFinished(finished) });
  leaveAt(finished);
}

function replay(finished: FinishedGame): void {
  const { deal, name, daily } = finished;
  leaveAt(finished);
  if (daily) void dealing.openDaily(daily.date, true);
  else dealing.dealRegular(deal!, name ?? undefined);
}

async function practise(kind: MistakeKind): Promise<void> {
  await routes.puzzle(kind);
  close();
}

async function exportCsv(): Promise<void> {
  await until(isComplete).toBe(true);
  saveFile(await makeCsv(games.value, separator.value), `eight-off-history-${page.today}.csv`);
}
</script>

<template>
  <dialog ref="dialog" class="history-page" aria-labelledby="history-title" :data-part="part" @cancel.self="close">
    <div class="history-top">
      <IconButton icon="left" :label="i18n.t('win.back')" data-action="close" @click="close" />
      <h2 id="history-title">{{ i18n.t('history.title') }}</h2>
      <template v-if="games.length > 0">
        <button type="button" class="button" data-action="export-csv" data-once @click="exportCsv">
          {{ i18n.t('history.export') }}
        </button>
        <select
          v-model="separator"
          class="field"
          data-setting="csvSeparator"
          :aria-label="i18n.t('history.separator')"
          :title="i18n.t('history.separatorHelp')"
        >
          <optgroup :label="i18n.t('history.separator')">
            <option value=",">{{ i18n.t('history.comma') }}</option>
            <option value=";">{{ i18n.t('history.semicolon') }}</option>
          </optgroup>
        </select>
      </template>
    </div>
    <div class="stack history-body">
      <p v-if="hasGaps" class="history-card history-empty error" role="alert">{{ i18n.t('history.unreadable') }}</p>
      <template v-if="games.length > 0">
        <ChoiceGroup
          v-model="part"
          class="history-parts"
          :label="i18n.t('history.title')"
          :choices="PARTS"
          :label-of="(name) => i18n.t(`history.${name}`)"
        />
        <TrendsPanel :games="isComplete ? games : null" />
        <MistakeKinds @practise="practise" />
        <GameList :games :is-complete @review="review" @replay="replay" />
      </template>
      <div v-else-if="isComplete && !hasGaps" class="history-card history-empty">
        <img src="/icon/128.png" alt="" width="72" height="72" />
        <b>{{ i18n.t('stats.emptyTitle') }}</b>
        <p class="muted">{{ i18n.t('history.emptyText') }}</p>
      </div>
    </div>
  </dialog>
</template>

<style>
dialog.history-page[open] {
  --top-height: 3.8em;
  --margin: max(2.5vw, 50% - 47em);
  display: block;
  width: 100%;
  max-width: none;
  height: 100%;
  max-height: none;
  overflow: hidden scroll;
  border: 0;
  border-radius: 0;
  background: color-mix(in oklab, var(--table) 45%, var(--surface));
  box-shadow: none;
  scroll-padding-top: calc(var(--top-height) + 2.6em);
}

.history-top {
  position: sticky;
  top: 0;
  z-index: 2;
  display: flex;
  gap: 0.7em;
  align-items: center;
  height: var(--top-height);
  padding: 0 var(--margin);
  background: var(--table);
}

[data-large-print] .history-top {
  flex-wrap: wrap;
  row-gap: 0;
  height: auto;
  min-height: var(--top-height);
}

.history-top h2 {
  margin-inline-end: auto;
  font-size: 1.36em;
}

.history-top select {
  width: auto;
  background: var(--table);
}

.history-body {
  gap: 1.3em;
  margin: 1em var(--margin) 2em;
  container: history / inline-size;
}

.history-body section b {
  font-weight: 600;
}

.history-bar {
  display: flex;
  flex-wrap: wrap;
  gap: 0.5em 0.8em;
  align-items: center;
}

.history-bar h3 {
  font-size: 1.15em;
}

.history-bar > p {
  flex: 100 1 auto;
}

.history-bar .choices {
  flex: 1 1 auto;
}

.history-bar .choices label {
  flex: 1 1 auto;
  padding-inline: 0.8em;
}

.history-card {
  border: 1px solid var(--line);
  border-radius: 1em;
  background: var(--surface);
}

.history-empty {
  display: grid;
  gap: 0.3em;
  justify-items: center;
  padding: 2.5em 1.5em;
  text-align: center;
}

@media (width < 720px) or (height < 520px) {
  .history-page[data-part='games'] :is(.trends, .mistake-kinds),
  .history-page[data-part='trends'] .game-list {
    display: none;
  }

  .history-body {
    gap: 0.8em;
  }
}

@media (width >= 720px) and (height >= 520px) {
  .history-body .history-parts {
    display: none;
  }
}

@media (height < 420px) {
  dialog.history-page[open] {
    --top-height: 3em;
  }
}
</style>
