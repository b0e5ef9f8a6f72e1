import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import JSZip from 'jszip';

/** Contents by relative path, with forward slashes. */
export type Files = Map<string, Buffer>;

/** Every file under a folder, but for the paths that `skip` names and whatever lies in them. */
export function readFolder(root: string, skip: (path: string) => boolean = () => false): Files {
  const walk = (prefix: string): [string, Buffer][] =>
    readdirSync(join(root, prefix), { withFileTypes: true }).flatMap((entry): [string, Buffer][] => {
      const path = prefix + entry.name;
      if (skip(path)) return [];
      return entry.isDirectory() ? walk(`${path}/`) : [[path, readFileSync(join(root, path))]];
    });
  return new Map(walk(''));
}

export function writeFolder(root: string, files: Files): void {
  for (const [path, content] of files) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
}

/** A fixed order and date make the same files give the same bytes. */
export function zip(files: Files): Promise<Buffer> {
  const archive = new JSZip();
  const entry = { date: new Date('2000-01-01T00:00:00Z'), createFolders: false };
  for (const path of [...files.keys()].sort()) archive.file(path, files.get(path)!, entry);
  return archive.generateAsync({ type: 'nodebuffer', compression: 'DEFLATE', compressionOptions: { level: 9 } });
}

export async function unzip(bytes: Buffer): Promise<Files> {
  const entries = Object.values((await JSZip.loadAsync(bytes)).files).filter((entry) => !entry.dir);
  return new Map(
    await Promise.all(entries.map(async (entry) => [entry.name, await entry.async('nodebuffer')] as const)),
  );
}
