import { defineStore } from 'pinia';
import { watch } from 'vue';
import { dailySeed, nameSeed } from '@/core/deal-draws';
import type { DealRequest } from '@/core/deal-request';
import { newGame } from '@/core/game';
import { parseLink } from '@/core/link';
import { freshGame } from '@/progress/fresh-game';
import type { Outcome } from '@/progress/outcome';
import { randomId } from '@/progress/random-id';
import { isInProgress, type SavedGame, type Slot } from '@/progress/saved-game';
import { levelOf, winnableDeal } from '@/solver/deals';
import { useDialogs } from './dialogs';
import { useGame } from './game';
import { useNotices } from './notices';
import { usePage } from './page';
import { usePreferences } from './preferences';
import { useSaves } from './saves';

/** Every way to a new deal. It brings in seedrandom and the verdict search, so it loads on demand. */
export const useDealing = defineStore('dealing', () => {
  const dialogs = useDialogs();
  const notices = useNotices();
  const page = usePage();
  const preferences = usePreferences();
  const saves = useSaves();

  const savedIn = (slot: Slot): SavedGame | null => saves.games[slot]?.saved ?? null;

  // An answer must not fall on a game that another tab has started since the question.
  watch([() => savedIn('regular')?.id, () => savedIn('daily')?.id], () => (dialogs.question = null), { flush: 'sync' });

  function lossesFromLeaving(saved: SavedGame | null): Outcome[] {
    if (!saved?.id || saved.daily || !isInProgress(saved)) return [];
    return levelOf(saved.deal) === null ? [] : [{ kind: 'loss', id: saved.id }];
  }

  function replace(slot: Slot, deal: number, daily: SavedGame['daily'] = null): void {
    const previous = savedIn(slot);
    saves.write(slot, { saved: freshGame(deal, previous, daily), game: newGame(deal) }, lossesFromLeaving(previous));
  }

  function dealRegular(deal: number): void {
    const confirm = (): void => replace('regular', deal);
    const current = savedIn('regular');
    // First, so that a question is about the game that shows behind it.
    saves.show('regular');
    if (!current || !isInProgress(current)) confirm();
    else if (current.deal !== deal)
      dialogs.ask({ kind: lossesFromLeaving(current).length > 0 ? 'loss' : 'unwinnable', confirm });
    else if (current.cursor > 0) dialogs.ask({ kind: 'restart', confirm: () => useGame().restart() });
  }

  function randomDeal(): number {
    const { level } = preferences.settings;
    return winnableDeal(randomId() + randomId(), level === 'any' ? undefined : level);
  }

  function dealRandom(): void {
    dealRegular(randomDeal());
  }

  function dealRequested(request: DealRequest): void {
    if (request.kind === 'refused') notices.notice = { kind: 'badLink', reason: request.reason };
    else dealRegular(request.kind === 'number' ? request.deal : winnableDeal(nameSeed(request.name)));
  }

  function replaceDaily(date: string): void {
    replace('daily', winnableDeal(dailySeed(date)), { date, late: date < page.today });
  }

  function openDaily(chosenDate?: string): void {
    page.refreshToday();
    const date = chosenDate ?? page.today;
    const current = savedIn('daily');
    const resume = (): void => saves.show('daily');
    const confirm = (): void => {
      replaceDaily(date);
      resume();
    };
    // Picking an earlier date makes it late, unless a game on it was already under way.
    const isOpen = current?.daily?.date === date && (current.id !== null || date >= page.today);
    if (isOpen) resume();
    else if (current?.daily && isInProgress(current))
      dialogs.ask({ kind: 'daily', date: current.daily.date, confirm, resume });
    else confirm();
  }

  /** Deals the game just won again, as practice. */
  function replay(): void {
    const current = savedIn(saves.slot);
    if (current?.won) replace(saves.slot, current.deal, current.daily);
  }

  function followLink(hash: string): void {
    page.refreshToday();
    const link = parseLink(hash);
    if (link?.kind === 'deal') dealRequested(link.request);
    // A date that has not come yet opens today's deal.
    if (link?.kind === 'daily') openDaily(link.date !== null && link.date < page.today ? link.date : undefined);
  }

  function fillEmptySlots(): void {
    for (const slot of saves.emptySlots) {
      if (slot === 'regular') replace(slot, randomDeal());
      else replaceDaily(page.today);
    }
  }

  return { dealRandom, dealRequested, openDaily, replay, followLink, fillEmptySlots };
});
