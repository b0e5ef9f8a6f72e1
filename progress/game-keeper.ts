import { type Game, parseGame } from '@/core/game';
import { forgetWrite, noteWrite, unfinishedWrite } from './journal';
import type { Outcome } from './outcome';
import { randomId } from './random-id';
import { follows, type GameWrite, isRevisionOf, saveGame } from './save-game';
import { type GameRecord, readGameRecord, type SavedGame, type Slot } from './saved-game';

export type SaveState = 'saved' | 'failed' | 'newer' | 'corrupt';

export interface KeeperListener {
  /** A game from storage is to replace the tab's. */
  onGame(saved: SavedGame, game: Game): void;
  /** The tab's last change was made on a game that had already moved on, and was not saved. */
  onStale(): void;
  onState(state: SaveState): void;
}

/** Keeps one tab's copy of one slot in step with storage. */
export class GameKeeper {
  private base: string | null = null;
  private writer = randomId();
  private serial = 0;
  /** Outcomes ride along with every write until one lands, so a failed write loses none. */
  private unsavedOutcomes: Outcome[] = [];

  constructor(
    private readonly slot: Slot,
    private readonly listener: KeeperListener,
  ) {}

  /** Takes the value read at start-up, and completes a write that an earlier tab left unfinished. */
  open(raw: unknown): void {
    const stored = readGameRecord(raw);
    if (stored.state === 'ok') this.adopt(stored.value);
    else if (stored.state !== 'missing') this.listener.onState(stored.state);

    const write = unfinishedWrite(this.slot);
    if (!write || stored.state === 'newer') return;
    const isNeeded =
      this.base === null || (follows(write, this.base) && this.base !== `${write.writer}.${write.serial}`);
    const game = isNeeded ? parseGame(write.saved.deal, write.saved.line, write.saved.cursor) : null;
    if (!game) return forgetWrite(this.slot, write);
    this.listener.onGame(write.saved, game);
    void this.save(write.saved, write.outcomes);
  }

  /** Takes a value from `onChanged`. An unreadable one is set aside by the next save. */
  follow(raw: unknown): void {
    const rev = (raw as { rev?: unknown } | undefined)?.rev;
    if (typeof rev === 'string' && isRevisionOf(this.writer, rev)) return;
    const stored = readGameRecord(raw);
    if (stored.state === 'ok' && stored.value.rev !== this.base) this.adopt(stored.value);
    if (stored.state === 'newer') this.listener.onState('newer');
  }

  async save(saved: SavedGame, outcomes: Outcome[] = []): Promise<void> {
    this.unsavedOutcomes = [...this.unsavedOutcomes, ...outcomes];
    const { base, writer, unsavedOutcomes } = this;
    const write: GameWrite = { base, writer, serial: ++this.serial, saved, outcomes: unsavedOutcomes };
    noteWrite(this.slot, write);
    try {
      const result = await saveGame(this.slot, write);
      forgetWrite(this.slot, write);
      this.unsavedOutcomes = this.unsavedOutcomes.filter((outcome) => !write.outcomes.includes(outcome));
      if (result.state !== 'stale') return this.listener.onState(result.state);
      if (writer === this.writer) this.adopt(result.record);
      if (write.saved.id !== null) this.listener.onStale();
    } catch {
      this.listener.onState('failed');
    }
  }

  private adopt({ rev, saved, game }: GameRecord): void {
    this.base = rev;
    this.writer = randomId();
    this.listener.onGame(saved, game);
  }
}
