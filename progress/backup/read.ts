import { openCode } from './code';
import { type Backup, parseBackupJson } from './file';
import { type BackupRefusal, MAX_BACKUP_BYTES } from './refusal';

export type BackupReading = { ok: true; backup: Backup } | { ok: false; reason: BackupRefusal };

/** Windows tools save text as UTF-16, with or without a byte order mark. A backup is ASCII, so the zeros tell. */
export function decodeBackupFile(bytes: ArrayBuffer): string {
  const [first, second] = new Uint8Array(bytes);
  const isBigEndian = first === 0 || (first === 0xfe && second === 0xff);
  const isLittleEndian = second === 0 || (first === 0xff && second === 0xfe);
  return new TextDecoder(isBigEndian ? 'utf-16be' : isLittleEndian ? 'utf-16le' : 'utf-8').decode(bytes);
}

async function parse(text: string): Promise<Backup | BackupRefusal> {
  if (text.length > MAX_BACKUP_BYTES) return 'tooLarge';
  // Trimming takes a byte order mark too.
  const trimmed = text.trim();
  if (trimmed === '') return 'empty';
  const code = await openCode(trimmed);
  return typeof code === 'string' ? code : parseBackupJson(code?.json ?? trimmed);
}

/** Reads the text of a backup file, or a code. */
export async function readBackup(text: string): Promise<BackupReading> {
  const parsed = await parse(text);
  return typeof parsed === 'string' ? { ok: false, reason: parsed } : { ok: true, backup: parsed };
}
