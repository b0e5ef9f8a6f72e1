<script setup lang="ts">
import { useTemplateRef } from 'vue';
import { i18n } from '#i18n';
import AppIcon from '@/components/common/AppIcon.vue';
import { withKey } from '@/components/common/shortcuts';
import { usePreferences } from '@/stores/preferences';
import { useStreaks } from '@/stores/streaks';
import { type Command, isOffered, useCommands } from './commands';
import { useFittedBars } from './fit-bars';

/** These open dialogs, and an icon says enough. */
const UNLABELLED = ['statistics', 'guide', 'settings'];
/** For these, a double-click means twice. */
const REPEATED = ['undo', 'redo', 'hint'];

const preferences = usePreferences();
const streaks = useStreaks();
const commands = useCommands();
const labelOf = (command: Command): string => i18n.t(`action.${command.name}`);
const isDue = (command: Command): boolean => command.name === 'daily' && streaks.isTodayOpen;

useFittedBars(useTemplateRef('toolbar'));
</script>

<template>
  <nav ref="toolbar" class="toolbar" :aria-label="i18n.t('action.toolbar')">
    <!-- aria-disabled, because a disabled button would drop the keyboard focus. -->
    <button
      v-for="command in commands.filter(isOffered)"
      :key="command.name"
      type="button"
      class="button plain"
      :data-action="command.action ?? command.name"
      :data-once="!REPEATED.includes(command.name) || undefined"
      :aria-label="labelOf(command)"
      :data-unsolved="isDue(command) || undefined"
      :aria-description="isDue(command) ? i18n.t('calendar.todayOpen') : undefined"
      :aria-keyshortcuts="preferences.settings.shortcuts ? command.key : undefined"
      :aria-disabled="command.isOff?.() || undefined"
      :aria-pressed="command.isPressed?.()"
      :title="withKey(labelOf(command), command.key)"
      @click="command.run()"
    >
      <AppIcon :name="command.icon" />
      <span v-if="!UNLABELLED.includes(command.name)" class="toolbar-label">{{ labelOf(command) }}</span>
    </button>
  </nav>
</template>

<style>
/* A dot on the icon's corner. It is a border, which forced colours keep. */
.toolbar [data-unsolved] {
  position: relative;

  &::after {
    content: '';
    position: absolute;
    top: min(4px, 8%);
    inset-inline-start: calc(50% + 7px);
    border: 3.5px solid var(--gold);
    border-radius: 50%;
  }

  [data-fit='labels'] &::after {
    inset-inline-start: 24px;
  }
}
</style>
