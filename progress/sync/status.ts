import * as v from 'valibot';
import { countSchema, type Items, readStored } from '../stored';

export const SYNC_STATUS_KEY = 'sync-status';

const statusSchema = v.object({
  problem: v.nullable(v.picklist(['unavailable', 'quota', 'failed', 'newer'])),
  /** In a row. */
  failures: countSchema,
  /** The time from which the next write is due. It is stored because the background can be ended at any moment. */
  nextWriteAt: countSchema,
});
export type SyncStatus = v.InferOutput<typeof statusSchema>;
export type SyncProblem = NonNullable<SyncStatus['problem']>;

export const makeSyncStatus = (status: SyncStatus): Items => ({ v: 1, ...status });

export function syncStatusOf(raw: unknown): SyncStatus {
  const stored = readStored(raw, 1, statusSchema);
  return stored.state === 'ok' ? stored.value : { problem: null, failures: 0, nextWriteAt: 0 };
}

/** Null does not mean "synced": a write that succeeds proves no delivery. */
export const syncProblemOf = (raw: unknown): SyncProblem | null => syncStatusOf(raw).problem;
