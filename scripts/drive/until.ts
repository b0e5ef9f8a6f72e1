import { setTimeout as sleep } from 'node:timers/promises';

/** Polls until there is a truthy answer. A throw counts as "not yet", since a loading page refuses to be asked. */
export async function until<T>(what: string, ask: () => T | Promise<T>, timeoutMs = 20_000): Promise<NonNullable<T>> {
  const deadline = Date.now() + timeoutMs;
  let cause: unknown;
  do {
    try {
      const answer = await ask();
      if (answer) return answer;
    } catch (error) {
      cause = error;
    }
    await sleep(15);
  } while (Date.now() < deadline);
  throw new Error(`Gave up waiting for ${what}`, { cause });
}
