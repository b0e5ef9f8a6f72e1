import { randomId } from '@/progress/random-id';
import { recordOutcomes, statisticsOf } from '@/progress/results';
import { foldOldest, FOLD_BATCH } from '@/progress/results/fold';
import { EMPTY_LOG } from '@/progress/results/log';
import type { Result } from '@/progress/results/result';
import { openBook } from '@/progress/results/storage';
import type { Items } from '@/progress/stored';
import { sampleOutcomes } from '@/scripts/drive/results';

const SECONDS_A_GAME = 600;

/**
 * The storage items of a player with this many results, at the point where the most of them are still unfolded.
 * Recording them one by one takes minutes, so the older ones enter the log at once and are then folded as usual.
 */
export function longHistory(count: number): Items {
  const now = Date.now();
  const older = Array.from({ length: count - FOLD_BATCH }, (_, game): Result => {
    const stamp = Math.floor(now / 1000) - (count - game) * SECONDS_A_GAME;
    return { id: randomId(), kind: 'won', stamp, at: stamp, moves: 25 + (game % 20), ms: 180_000 + game, par: 22 };
  });
  const { book, save } = openBook({});
  const logs = new Map([[book.installation, { ...EMPTY_LOG, results: older }]]);
  const folded = save({ ...book, ledger: foldOldest({ ...book.ledger, logs }) }, now);
  const items = { ...folded, ...recordOutcomes(folded, sampleOutcomes(FOLD_BATCH), now) };

  const { played } = statisticsOf(items, new Date(now).toISOString().slice(0, 10));
  if (played !== count) throw new Error(`Seeded ${played} results instead of ${count}`);
  return items;
}
