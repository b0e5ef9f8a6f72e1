/** What a Playwright page or worker and a Puppeteer page have in common. */
export interface Evaluator {
  evaluate(expression: string): Promise<unknown>;
}

/** The source of a call. tsx wraps named inner functions in `__name`, which a page does not have. */
export const callSource = <Args extends unknown[]>(work: (...args: Args) => unknown, ...args: Args): string =>
  `((__name) => (${work})(...${JSON.stringify(args)}))((inner) => inner)`;

/** Runs a function in a page of either browser. It sees only its arguments, which travel as JSON. */
export const evaluate = <Args extends unknown[], Result>(
  target: Evaluator,
  work: (...args: Args) => Result,
  ...args: Args
): Promise<Awaited<Result>> => target.evaluate(callSource(work, ...args)) as Promise<Awaited<Result>>;
