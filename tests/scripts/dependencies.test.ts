import { afterEach, expect, test } from 'vitest';
import { isInstalled } from '@/scripts/setup/dependencies.mjs';
import { folderWith, removeFolders } from './folders';

afterEach(removeFolders);

const locked = {
  '': { version: '1.0.0' },
  'node_modules/a': { version: '1.0.0' },
  'node_modules/only-on-mac': { version: '2.0.0', optional: true },
};

const checkout = (installed?: object) =>
  folderWith({
    'package-lock.json': JSON.stringify({ packages: locked }),
    ...(installed && { 'node_modules/.package-lock.json': JSON.stringify({ packages: installed }) }),
  });

test('a fresh clone needs an install', () => {
  expect(isInstalled(checkout())).toBe(false);
});

test('an absent optional package and an extra package need none', () => {
  const installed = { 'node_modules/a': { version: '1.0.0' }, 'node_modules/extra': { version: '3.0.0' } };
  expect(isInstalled(checkout(installed))).toBe(true);
});

test.each([
  ['a new package', {}],
  ['another version', { 'node_modules/a': { version: '0.9.0' } }],
])('%s in the lockfile needs one', (_, installed) => {
  expect(isInstalled(checkout(installed))).toBe(false);
});
