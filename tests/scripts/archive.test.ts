import { afterEach, expect, test } from 'vitest';
import { readFolder, unzip, zip } from '@/scripts/release/archive';
import { folderWith, removeFolders } from './folders';

afterEach(removeFolders);

test('a zip holds what was not skipped, in the same bytes whatever the order', async () => {
  const files = readFolder(folderWith({ a: '1', 'b/c': '2', 'private/d': '3' }), (path) => path === 'private');
  const bytes = await zip(files);
  expect(Object.fromEntries(await unzip(bytes))).toEqual({ a: Buffer.from('1'), 'b/c': Buffer.from('2') });
  expect(await zip(new Map([...files].reverse()))).toEqual(bytes);
});
