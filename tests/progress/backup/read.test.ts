import { describe, expect, it } from 'vitest';
import { decodeBackupFile, MAX_BACKUP_BYTES, readBackup } from '@/progress/backup';
import { makeCode } from '@/progress/backup/code';
import { fixtureText } from '../support/fixtures';

const file = fixtureText('backup.json');
const code = fixtureText('backup-code.txt').trim();
const json = JSON.parse(file);
const expected = await readBackup(file);

const wrap = (text: string, width: number, joint: string) => text.match(new RegExp(`.{1,${width}}`, 'g'))!.join(joint);
const reverseKeys = (_: string, value: unknown) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;

async function reasonFor(text: string) {
  const reading = await readBackup(text);
  return reading.ok ? 'accepted' : reading.reason;
}

describe('reads alike', () => {
  it.each(
    Object.entries({
      'a file with a byte order mark': `\uFEFF${file}`,
      'a file with CRLF': file.replaceAll('\n', '\r\n'),
      'a file on one line': JSON.stringify(json),
      'a file indented with tabs': JSON.stringify(json, null, '\t'),
      'a file with its keys in another order': JSON.stringify(json, reverseKeys, 4),
      'a file wrapped and quoted in a mail': `Hello,\n\n> ${wrap(file, 70, '\n> ')}\n\nBye`,
      'a code': code,
      'a code with a byte order mark and spaces': `\uFEFF  ${code} \r\n`,
      'a code wrapped by a mail program': wrap(code, 76, '\r\n'),
      'a code wrapped as quoted-printable': wrap(code, 75, '=\r\n'),
      'a code quoted twice in a reply': `On Monday, you wrote:\n> > ${wrap(code, 60, '\n> > ')}\n-- \nSent: today`,
      'a code broken up by invisible characters': wrap(code, 5, '\u200B\u00AD'),
      'a code in the fence of a chat message': `\`\`\`\n${code}\n\`\`\``,
    }),
  )('%s', async (_, text) => {
    expect(await readBackup(text)).toEqual({ ...expected, ok: true });
  });

  it.each(
    Object.entries({
      'UTF-8': Buffer.from(`\uFEFF${file}`),
      'UTF-16': Buffer.from(`\uFEFF${file}`, 'utf16le'),
      'UTF-16 with no mark': Buffer.from(file, 'utf16le'),
      'big-endian UTF-16': Buffer.from(`\uFEFF${file}`, 'utf16le').swap16(),
    }),
  )('a file saved as %s', (_, bytes) => {
    expect(decodeBackupFile(new Uint8Array(bytes).buffer)).toBe(file);
  });
});

describe('refuses', async () => {
  it.each([
    ['empty', 'blank text', '\uFEFF \r\n'],
    ['foreign', 'plain text', 'Shopping list: eggs'],
    ['foreign', 'markup', '<img src=x onerror=alert(1)>'],
    ['foreign', 'other JSON', '{"format":"bookmarks","v":1}'],
    ['foreign', 'a bare null', 'null'],
    ['foreign', 'deeply nested brackets', '['.repeat(400_000) + ']'.repeat(400_000)],
    ['newer', 'a later release’s file', JSON.stringify({ ...json, v: 2, data: 'anything' })],
    ['newer', 'a later release’s code', code.replace('EIGHTOFF1', 'EIGHTOFF2')],
    ['newer', 'a later release’s file in a code', await makeCode(JSON.stringify({ ...json, v: 2 }))],
    ['damaged', 'an edited file', file.replace('"dark"', '"light"')],
    ['damaged', 'a file with a comma missing', file.replace('"v": 1,', '"v": 1')],
    ['damaged', 'a code with a line missing', code.slice(0, 76) + code.slice(152)],
    ['truncated', 'a code without its start', code.slice(40)],
    ['truncated', 'a file without its start', file.slice(200)],
    ['tooLarge', 'a file over the limit', file + ' '.repeat(MAX_BACKUP_BYTES)],
    ['tooLarge', 'a small code that unfolds beyond it', await makeCode(' '.repeat(20 * MAX_BACKUP_BYTES))],
  ])('as %s: %s', async (reason, _, text) => {
    expect(await reasonFor(text)).toBe(reason);
  });

  it.each(Object.entries({ file: file.trim(), code }))('as truncated: a %s cut off anywhere', async (_, text) => {
    const reasons = new Set<string>();
    for (let length = 8; length < text.length; length++) reasons.add(await reasonFor(text.slice(0, length)));
    expect([...reasons]).toEqual(['truncated']);
  });
});
