import * as v from 'valibot';
import { compareText } from './lists';
import { type Items, readStored, type Stored } from './stored';

/** Ends a pipe whose last step gives null for what it cannot parse. */
export const presentSchema = <T>(): v.GenericSchema<T | null, T> =>
  v.custom<T>((value) => value !== null) as v.GenericSchema<T | null, T>;

/** JSON with sorted keys, because browsers and editors reorder them. */
const canonicalJson = (value: unknown): string =>
  JSON.stringify(value, (_, item: unknown) =>
    item && typeof item === 'object' && !Array.isArray(item)
      ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => compareText(a, b)))
      : item,
  );

export function sameJson(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return a === b;
  const entries = Object.entries(a);
  return (
    Array.isArray(a) === Array.isArray(b) &&
    entries.length === Object.keys(b).length &&
    entries.every(([key, value]) => Object.hasOwn(b, key) && sameJson(value, (b as Items)[key]))
  );
}

/** 32-bit FNV-1a. It notices damage; it is no defence against forgery. */
export function checksumOf(value: unknown): string {
  const text = canonicalJson(value);
  let hash = 0x811c_9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x0100_0193);
  return (hash >>> 0).toString(36);
}

/** Packed numbers still parse after damage, and a merge would spread the wrong ones, so they carry a checksum. */
export const seal = (data: unknown): Items => ({ v: 1, check: checksumOf(data), data });

function isIntact({ check, data }: { check: string; data: unknown }): boolean {
  try {
    return check === checksumOf(data);
  } catch {
    // Nested too deeply to be written out.
    return false;
  }
}

const envelopeSchema = v.pipe(v.object({ check: v.string(), data: v.unknown() }), v.check(isIntact));

export function readSealed<T>(raw: unknown, schema: v.GenericSchema<unknown, T>): Stored<T> {
  const envelope = readStored(raw, 1, envelopeSchema);
  if (envelope.state !== 'ok') return envelope;
  const parsed = v.safeParse(schema, envelope.value.data, { abortEarly: true });
  return parsed.success ? { state: 'ok', value: parsed.output } : { state: 'corrupt' };
}
