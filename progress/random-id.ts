import * as v from 'valibot';

/** 48 random bits in eight URL-safe characters: short, because game ids must fit the sync quota. */
export const randomId = (): string =>
  btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(6))))
    .replaceAll('+', '-')
    .replaceAll('/', '_');

export const idSchema = v.pipe(v.string(), v.regex(/^[\w-]{8}$/));
