// node scripts/run.mjs [script.ts] [arguments]: installs what is missing, then runs the script if one is named.
import { resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { ensureDependencies } from './setup/dependencies.mjs';

ensureDependencies(fileURLToPath(new URL('..', import.meta.url)));

if (process.argv.length > 2) {
  // The script runs in this process, which saves starting another, and sees itself as the main one.
  process.argv.splice(1, 2, resolve(process.argv[2]));
  const { register } = await import('tsx/esm/api');
  register();
  await import(pathToFileURL(process.argv[1]).href);
}
