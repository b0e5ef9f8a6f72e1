import { type BackupRefusal, MAX_BACKUP_BYTES } from './refusal';

const CODE_VERSION = 1;
const NAME = 'EIGHTOFF';
const END = ':END';

/** The backup's JSON, deflated, in Base64, between two marks that show whether all of it was copied. */
export async function makeCode(json: string): Promise<string> {
  const deflated = new Blob([json]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return `${NAME}${CODE_VERSION}:${base64.replaceAll('=', '')}${END}`;
}

/** Stops at the size limit, because a small code can unfold to a thousand times its length. */
async function inflate(base64: string): Promise<{ json: string } | BackupRefusal> {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate')).getReader();
  const chunks: BlobPart[] = [];
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    size += part.value.length;
    if (size > MAX_BACKUP_BYTES) return reader.cancel().then(() => 'tooLarge');
    chunks.push(part.value);
  }
  return { json: await new Blob(chunks).text() };
}

/** The JSON in a code, wherever in the text it stands. Null if the text shows no sign of one. */
export async function openCode(text: string): Promise<{ json: string } | BackupRefusal | null> {
  // Line breaks, quoting and invisible characters can fall anywhere, even inside the marks.
  const bare = text.replace(/[^A-Za-z0-9+/:]/g, '');
  const found = new RegExp(`${NAME}(\\d+):([^:]*)(${END})?`).exec(bare);
  if (!found) return /^EIGHTOFF\d*$/.test(bare) || (bare.endsWith(END) && !text.includes('{')) ? 'truncated' : null;
  const [, version, base64, end] = found;
  if (Number(version) > CODE_VERSION) return 'newer';
  if (!end) return 'truncated';
  return inflate(base64).catch((): BackupRefusal => 'damaged');
}
