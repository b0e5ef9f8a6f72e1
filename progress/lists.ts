export const compareText = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

/** Compares item by item, as a dictionary orders words. */
export function compareLists(a: readonly number[], b: readonly number[]): number {
  const index = a.findIndex((value, i) => i < b.length && value !== b[i]);
  return index < 0 ? a.length - b.length : a[index] - b[index];
}

/** The one with the greater key. If the key holds every field, the order of the arguments cannot matter. */
export const greaterBy = <T>(a: T, b: T, keyOf: (value: T) => number[]): T =>
  compareLists(keyOf(a), keyOf(b)) >= 0 ? a : b;

export const chunksOf = <T>(items: readonly T[], size: number): T[][] =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, i) => items.slice(i * size, (i + 1) * size));

export function mergeMaps<T>(
  a: ReadonlyMap<string, T>,
  b: ReadonlyMap<string, T>,
  merge: (a: T, b: T) => T,
): Map<string, T> {
  const merged = new Map(a);
  for (const [key, value] of b) merged.set(key, a.has(key) ? merge(a.get(key) as T, value) : value);
  return merged;
}

export const mapValues = <T, U>(map: ReadonlyMap<string, T>, change: (value: T, key: string) => U): Map<string, U> =>
  new Map([...map].map(([key, value]) => [key, change(value, key)]));

export const sortedEntries = <T>(map: ReadonlyMap<string, T>): [string, T][] =>
  [...map].sort(([a], [b]) => compareText(a, b));
