export type Verdict = 'winnable' | 'unwinnable' | 'unknown';

export interface Advice {
  verdict: Verdict;
  /** A winning line in core's notation, with each foundation move as early as it can be. Empty if there is none. */
  line: string[];
  /** The line's moves other than those to a foundation. */
  count: number;
  /** Whether there is a line, and no shorter one exists. */
  proven: boolean;
}

export const withoutLine = (verdict: Verdict): Advice => ({ verdict, line: [], count: 0, proven: false });

export const withLine = (line: string[], proven: boolean): Advice => ({
  verdict: 'winnable',
  line,
  count: line.filter((move) => !move.endsWith('f')).length,
  proven,
});
