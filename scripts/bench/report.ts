export { median } from 'es-toolkit';

/** How many times each side of a comparison is timed. A noisy machine needs more, by `BENCH_SAMPLES`. */
export const SAMPLES = Math.max(25, Number(process.env.BENCH_SAMPLES) || 31);

export interface Row {
  measure: string;
  result: string;
  baseline?: string;
  target?: { text: string; isMet: boolean };
}

export const whole = (value: number): string => Math.round(value).toLocaleString('en');
export const ms = (value: number): string => `${value.toFixed(1)} ms`;

export function ratioRow(measure: string, value: number, baseline: number, limit?: number, unit = ms): Row {
  const ratio = value / baseline;
  return {
    measure,
    result: `${unit(value)}, ${ratio.toFixed(2)} times`,
    baseline: unit(baseline),
    target: limit === undefined ? undefined : { text: `at most ${limit} times`, isMet: ratio <= limit },
  };
}

export const limitRow = (measure: string, value: number, limit: number, baseline?: number): Row => ({
  measure,
  result: whole(value),
  baseline: baseline === undefined ? undefined : whole(baseline),
  target: { text: limit === 0 ? 'none' : `at most ${whole(limit)}`, isMet: value <= limit },
});

/** Takes turns between the sides, in an order that rotates, so that drift in the machine's speed falls on all alike. */
export async function interleave<T>(sides: (() => Promise<T>)[], rounds = SAMPLES): Promise<T[][]> {
  const samples = sides.map((): T[] => []);
  for (let round = 0; round < rounds; round++) {
    for (let turn = 0; turn < sides.length; turn++) {
      const side = (round + turn) % sides.length;
      samples[side].push(await sides[side]());
    }
  }
  return samples;
}

/** Prints a Markdown table, ready for the docs. */
export function printRows(title: string, rows: Row[]): void {
  const head = ['Measure', 'Result', 'Baseline', 'Target'];
  const body = rows.map(({ measure, result, baseline, target }) => [
    measure,
    result,
    baseline ?? '',
    target ? `${target.text}: ${target.isMet ? 'met' : 'MISSED'}` : '',
  ]);
  const widths = head.map((_, column) => Math.max(...[head, ...body].map((cells) => cells[column].length)));
  const line = (cells: string[]): string => `| ${cells.map((cell, i) => cell.padEnd(widths[i])).join(' | ')} |`;
  console.log(`\n${title}\n\n${[head, widths.map((width) => '-'.repeat(width)), ...body].map(line).join('\n')}`);
}
