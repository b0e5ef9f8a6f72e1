import type { Game } from '@/core/game';
import { forgetWrite, noteWrite, unfinishedWrite } from './journal';
import type { Outcome } from './outcome';
import { randomId } from './random-id';
import { nextRevision } from './revision';
import { buildsOn, type GameWrite, saveGame, withoutLosses } from './save-game';
import { gameOf, readGameRecord, type SavedGame, type Slot } from './saved-game';

export type SaveState = 'saved' | 'failed' | 'newer' | 'corrupt';

export interface KeeperListener {
  /** A game from storage is to replace the tab's. */
  onGame(saved: SavedGame, game: Game): void;
  /** The tab's last change was made on a game that had already moved on, and was not saved. */
  onStale(): void;
  onState(state: SaveState): void;
}

/** Where a tab's copy of the game comes from, and the tab's own latest revision of it. */
interface Series {
  readonly bases: string[];
  rev: string;
  isWritten: boolean;
}

const seriesOn = (bases: string[]): Series => ({ bases, rev: randomId(), isWritten: false });

/** Keeps one tab's copy of one slot in step with storage. */
export class GameKeeper {
  private series = seriesOn([]);
  /** Outcomes ride along with every write until one lands, so a failed write loses none. */
  private unsavedOutcomes: Outcome[] = [];

  constructor(
    private readonly slot: Slot,
    private readonly listener: KeeperListener,
  ) {}

  /** Takes the value read at start-up. */
  open(raw: unknown): void {
    const stored = readGameRecord(raw);
    if (stored.state === 'ok') this.adopt([stored.value.rev], stored.value);
    else if (stored.state !== 'missing') this.listener.onState(stored.state);
    if (stored.state !== 'newer') this.completeUnfinished();
  }

  /** Takes a value from `onChanged`. An unreadable one is set aside by the next save. */
  follow(raw: unknown): void {
    const stored = readGameRecord(raw);
    if (stored.state === 'newer') this.listener.onState('newer');
    if (stored.state === 'ok' && !buildsOn(this.series, stored.value.rev)) this.adopt([stored.value.rev], stored.value);
  }

  /** Makes the write that another tab noted and may not have lived to make, and shows its game if that is the latest. */
  completeUnfinished(): void {
    const write = unfinishedWrite(this.slot);
    const game = write && gameOf(write.saved);
    if (!write || !game) return;

    const shown = this.series.isWritten ? this.series.rev : this.series.bases.at(-1);
    const isAhead = shown === undefined || (shown !== write.rev && buildsOn(write, shown));
    if (isAhead) {
      this.adopt([...write.bases, write.rev], { saved: write.saved, game });
      this.unsavedOutcomes.push(...write.outcomes);
    }
    void this.send(write, isAhead ? this.series : null);
  }

  async save(saved: SavedGame, outcomes: Outcome[] = []): Promise<void> {
    const { series } = this;
    series.rev = nextRevision(series.rev);
    series.isWritten = true;
    this.unsavedOutcomes.push(...outcomes);
    const write = { rev: series.rev, bases: series.bases, saved, outcomes: [...this.unsavedOutcomes] };
    noteWrite(this.slot, write);
    const wasStale = await this.send(write, series);
    if (wasStale && saved.id !== null) this.listener.onStale();
  }

  /** Says whether the write was stale. If so, and the tab still shows `series`, it takes the stored game instead. */
  private async send(write: GameWrite, series: Series | null): Promise<boolean> {
    try {
      const result = await saveGame(this.slot, write);
      forgetWrite(this.slot, write);
      this.unsavedOutcomes = this.unsavedOutcomes.filter((outcome) => !write.outcomes.includes(outcome));
      if (result.state !== 'stale') this.listener.onState(result.state);
      else if (series === this.series) this.adopt([result.record.rev], result.record);
      return result.state === 'stale';
    } catch {
      this.listener.onState('failed');
      return false;
    }
  }

  private adopt(bases: string[], { saved, game }: { saved: SavedGame; game: Game }): void {
    this.series = seriesOn(bases);
    this.unsavedOutcomes = withoutLosses(this.unsavedOutcomes);
    this.listener.onGame(saved, game);
  }
}
