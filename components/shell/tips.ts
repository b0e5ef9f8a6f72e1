import { computed, type ComputedRef, watch } from 'vue';
import { i18n } from '#i18n';
import { useGame } from '@/stores/game';
import { usePreferences } from '@/stores/preferences';

const TIPS = ['focus', 'click', 'needed'] as const;
/** A tip that nobody dismisses gives way after this many moves. */
const MOVES_A_TIP = 5;

export function useTips(): { tip: ComputedRef<string>; isLastTip: ComputedRef<boolean>; nextTip(): void } {
  const game = useGame();
  const preferences = usePreferences();
  const seen = computed(() => preferences.device.tipsSeen);
  const tip = computed(() => (seen.value < TIPS.length ? i18n.t(`tip.${TIPS[seen.value]}`) : ''));
  const nextTip = (): void => void preferences.setDevice({ tipsSeen: seen.value + 1 });

  watch(
    () => game.lastAction,
    (action) => {
      if (tip.value && action?.kind === 'move' && game.game.cursor % MOVES_A_TIP === 0) nextTip();
    },
  );

  return { tip, isLastTip: computed(() => seen.value === TIPS.length - 1), nextTip };
}
