<script setup lang="ts">
import { i18n } from '#i18n';
import AppIcon from '@/components/common/AppIcon.vue';
import { type Command, useCommands } from './commands';

/** The last three open dialogs, and an icon says enough. */
const LABELLED = 6;

const commands = useCommands();
const labelOf = (command: Command): string => i18n.t(`action.${command.name}`);
</script>

<template>
  <nav class="toolbar" :aria-label="i18n.t('action.toolbar')">
    <!-- aria-disabled, because a disabled button would drop the keyboard focus. -->
    <button
      v-for="(command, order) in commands"
      :key="command.name"
      type="button"
      class="button plain"
      :data-action="command.action"
      :aria-label="labelOf(command)"
      :aria-keyshortcuts="command.key"
      :aria-disabled="command.isOff?.() || undefined"
      :aria-pressed="command.isPressed?.()"
      :title="i18n.t('action.withKey', { action: labelOf(command), key: command.key.toUpperCase() })"
      @click="command.run()"
    >
      <AppIcon :name="command.icon" />
      <span v-if="order < LABELLED" class="toolbar-label">{{ labelOf(command) }}</span>
    </button>
  </nav>
</template>
