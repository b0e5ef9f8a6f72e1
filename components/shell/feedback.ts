import { watch } from 'vue';
import { i18n } from '#i18n';
import { cardsUp } from '@/core/position';
import { announce } from '@/components/common/announcer';
import { moveNames } from '@/components/text/names';
import { useBoard } from '@/stores/board';
import { useGame } from '@/stores/game';
import { usePreferences } from '@/stores/preferences';
import type { Action } from '@/stores/session';

/** Tells a screen reader what each action did, and sounds it if the player wants that. */
export function useFeedback(): void {
  const board = useBoard();
  const game = useGame();
  const preferences = usePreferences();

  function describe(action: Action): string {
    if (action.kind !== 'move') return i18n.t(`say.${action.kind}`);
    const sentences = [i18n.t('say.move', moveNames(action.move))];
    const autoplayed = cardsUp(board.position) - cardsUp(action.before) - Number(action.move.to.kind === 'foundation');
    if (autoplayed > 0) sentences.push(i18n.t('say.autoplay', autoplayed));
    if (board.isWon) sentences.push(i18n.t('say.won', board.moveCount));
    return sentences.join(' ');
  }

  async function sound(action: Action): Promise<void> {
    const scored = action.kind === 'move' && cardsUp(board.position) > cardsUp(action.before);
    const name = board.isWon ? 'win' : scored ? 'foundation' : 'card';
    (await import('./sounds')).playSound(name);
  }

  watch(
    () => board.lastAction,
    (action) => {
      if (!action) return;
      announce(describe(action));
      if (preferences.settings.sounds) void sound(action);
    },
  );
  watch(
    () => game.saved.deal,
    (deal) => announce(i18n.t('say.deal', { deal })),
  );
}
