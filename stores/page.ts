import { defineStore } from 'pinia';
import { computed, ref } from 'vue';
import { localDate } from '@/progress/dates';
import { usePreferences } from './preferences';

/** Whether anyone can see this page, and what day it is there. */
export const usePage = defineStore('page', () => {
  const preferences = usePreferences();
  const isVisible = ref(document.visibilityState === 'visible');
  const isGameVisible = computed(() => isVisible.value && !preferences.device.covered);
  const today = ref(localDate(new Date()));

  /** The date is looked up whenever the player turns to the page, which spares a timer for midnight. */
  function refreshToday(): void {
    today.value = localDate(new Date());
  }

  function refresh(): void {
    isVisible.value = document.visibilityState === 'visible';
    refreshToday();
  }

  document.addEventListener('visibilitychange', refresh);
  addEventListener('pageshow', refresh);
  addEventListener('pagehide', () => (isVisible.value = false));
  for (const type of ['focus', 'pointerdown', 'keydown']) addEventListener(type, refreshToday, true);

  return { isGameVisible, today, refreshToday };
});
