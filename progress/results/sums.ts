import { greaterBy } from '../lists';
import { isWin, type Result } from './result';

/** `length` counts places in a log, duplicates too. `rated` counts the unhelped wins that have a par. */
export const SUM_NAMES = ['length', 'played', 'won', 'ms', 'rated', 'overPar', 'atPar'] as const;

/** The figures that add up, and so can also be taken away again. */
export type Sums = Readonly<Record<(typeof SUM_NAMES)[number], number>>;

export function sumsFrom(values: readonly number[]): Sums {
  const [length = 0, played = 0, won = 0, ms = 0, rated = 0, overPar = 0, atPar = 0] = values;
  return { length, played, won, ms, rated, overPar, atPar };
}

export const NO_SUMS = sumsFrom([]);

export const valuesOf = (sums: Sums): number[] => SUM_NAMES.map((name) => sums[name]);

export const addSums = (a: Sums, b: Sums): Sums => sumsFrom(SUM_NAMES.map((name) => a[name] + b[name]));

export const subtractSums = (a: Sums, b: Sums): Sums =>
  sumsFrom(SUM_NAMES.map((name) => Math.max(0, a[name] - b[name])));

export function addResult(sums: Sums, result: Result): Sums {
  const overPar = result.kind === 'won' && result.par !== null ? Math.max(0, result.moves - result.par) : null;
  return {
    length: sums.length + 1,
    played: sums.played + Number(result.kind !== 'duplicate'),
    won: sums.won + Number(isWin(result)),
    ms: sums.ms + result.ms,
    rated: sums.rated + Number(overPar !== null),
    overPar: sums.overPar + (overPar ?? 0),
    atPar: sums.atPar + Number(overPar === 0),
  };
}

/** Of two sums over the same stretch, the one with fewer games knew of more duplicates, and ranks higher. */
export const rankOfSums = (sums: Sums): number[] => [sums.length, -sums.played, ...valuesOf(sums)];

export const longerOf = (a: Sums, b: Sums): Sums => greaterBy(a, b, rankOfSums);

export const shorterOf = (a: Sums, b: Sums): Sums => (a.length <= b.length ? a : b);
