// Runs before anything is installed, so it imports only Node's own modules.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * @param {string} path
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
const packagesIn = (path) => JSON.parse(readFileSync(path, 'utf8')).packages;

/**
 * Compares the lockfile with npm's record of what it installed. npm writes that last, so an interrupted install shows.
 * @param {string} root
 * @returns {boolean}
 */
export function isInstalled(root) {
  const record = join(root, 'node_modules', '.package-lock.json');
  if (!existsSync(record)) return false;
  const installed = packagesIn(record);
  return Object.entries(packagesIn(join(root, 'package-lock.json'))).every(
    ([path, { version, optional }]) =>
      path === '' || (installed[path] ? installed[path].version === version : optional),
  );
}

/**
 * Standard input and output are left alone, since they belong to the command that follows.
 * @param {string} root
 * @param {string} command
 * @returns {void}
 */
function npm(root, command) {
  // Through a shell, because npm is a batch file on Windows.
  const { status } = spawnSync(`npm ${command} --loglevel=error`, { cwd: root, shell: true, stdio: ['ignore', 2, 2] });
  if (status === 0) return;
  console.error(`Set-up failed: \`npm ${command}\` did not succeed.`);
  process.exit(status ?? 1);
}

/**
 * @param {string} root
 * @returns {void}
 */
export function ensureDependencies(root) {
  if (!isInstalled(root)) {
    console.error('Installing the dependencies…');
    const install = existsSync(join(root, 'node_modules')) ? 'install --no-save' : 'ci';
    npm(root, `${install} --include=dev --no-audit --no-fund`);
  }
  // tsconfig.json extends this generated file, which is missing if npm is set to skip install scripts.
  if (!existsSync(join(root, '.wxt', 'tsconfig.json'))) npm(root, 'run postinstall');
}
