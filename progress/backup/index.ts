import { readLocal } from '../local';
import { EMPTY_LEDGER } from '../results/ledger';
import { uniteLedgers } from '../results/reset';
import type { Items } from '../stored';
import { updateAndPrune } from '../sync/local-games';
import { type Merged, mergeIncoming, NO_GAMES, PROGRESS_KEYS } from '../sync/merge';
import { makeCode } from './code';
import { type Backup, makeBackupObject } from './file';
import { type BackupPreview, previewChanges } from './preview';

export { decodeBackupFile, readBackup } from './read';
export { type BackupRefusal, MAX_BACKUP_BYTES } from './refusal';
export type { Backup, BackupPreview };

const EMPTY_BACKUP: Backup = { ledger: EMPTY_LEDGER, games: NO_GAMES, settings: {} };

const mergeBackup = (stored: Items, { ledger, games, settings }: Backup): Merged =>
  mergeIncoming(
    stored,
    { source: 'backup', addResults: (ours) => uniteLedgers(ours, ledger), games, settings },
    Date.now(),
  );

export async function exportBackup(): Promise<{ file: string; code: string }> {
  let backup = EMPTY_BACKUP;
  // Merging nothing gives the games their versions, by which they are known if they come back.
  await updateAndPrune(PROGRESS_KEYS, (stored) => {
    const { progress, changes } = mergeBackup(stored, EMPTY_BACKUP);
    backup = progress;
    return changes;
  });
  const object = makeBackupObject(backup);
  return { file: `${JSON.stringify(object, null, 2)}\n`, code: await makeCode(JSON.stringify(object)) };
}

export async function previewBackup(backup: Backup): Promise<BackupPreview> {
  const stored = await readLocal(PROGRESS_KEYS);
  return previewChanges(stored, mergeBackup(stored, backup).changes);
}

export const importBackup = (backup: Backup): Promise<void> =>
  updateAndPrune(PROGRESS_KEYS, (stored) => mergeBackup(stored, backup).changes);
