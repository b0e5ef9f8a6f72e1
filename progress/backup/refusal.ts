export type BackupRefusal = 'empty' | 'tooLarge' | 'truncated' | 'damaged' | 'foreign' | 'newer';

/** Ten years of results and two games of 5,000 moves take under a tenth of this. */
export const MAX_BACKUP_BYTES = 1_000_000;
