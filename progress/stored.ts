import * as v from 'valibot';

export type Items = Record<string, unknown>;

export type Stored<T> = { state: 'ok'; value: T } | { state: 'missing' | 'newer' | 'corrupt' };

/** Every stored value carries its format version in `v`. A higher one is a later release's, and is left alone. */
export function readStored<T>(raw: unknown, version: number, schema: v.GenericSchema<unknown, T>): Stored<T> {
  if (raw === undefined) return { state: 'missing' };
  const found = (raw as { v?: unknown } | null)?.v;
  if (typeof found === 'number' && found > version) return { state: 'newer' };
  const parsed = found === version ? v.safeParse(schema, raw, { abortEarly: true }) : null;
  return parsed?.success ? { state: 'ok', value: parsed.output } : { state: 'corrupt' };
}

/** The item that keeps an unreadable value when its key is written anew. */
export const setAside = (key: string, raw: unknown, now: number): Items => ({ [`set-aside:${key}:${now}`]: raw });

export const countSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
