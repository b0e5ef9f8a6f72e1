import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeFolder } from '@/scripts/release/archive';

const made: string[] = [];

export function folderWith(files: Record<string, string>) {
  const folder = mkdtempSync(join(tmpdir(), 'eight-off-scripts-'));
  made.push(folder);
  writeFolder(folder, new Map(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)])));
  return folder;
}

export function removeFolders() {
  for (const folder of made.splice(0)) rmSync(folder, { recursive: true });
}
