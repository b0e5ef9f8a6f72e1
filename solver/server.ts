import type { Position } from '@/core/position';
import { type Advice, withoutLine } from './advice';
import type { Reply, Request } from './protocol';
import { anyLine, HINT, PAR, shorten } from './solve';
import { findVerdict } from './verdict';

/** Leaves time to start the worker within the fifth of a second that still feels immediate. */
const HINT_MS = 120;
/** How long a par search keeps other requests waiting. */
const SLICE_MS = 25;

interface ParJob {
  readonly id: number;
  readonly search: Iterator<Advice, void>;
  best: Advice;
}

function hint(position: Position): Advice {
  const deadline = performance.now() + HINT_MS;
  let best = anyLine(position);
  for (best of shorten(position, best, HINT)) if (performance.now() > deadline) break;
  return best;
}

/**
 * The worker's side of the protocol. Verdicts and hints are answered on arrival. Par searches run between messages,
 * one at a time, so that only one holds memory.
 */
export function createServer(reply: (reply: Reply) => void): (request: Request) => void {
  let jobs: ParJob[] = [];
  let timer: ReturnType<typeof setTimeout> | undefined;

  function runSlice(): void {
    const [job] = jobs;
    const before = job.best;
    const deadline = performance.now() + SLICE_MS;
    let step = job.search.next();
    for (; !step.done; step = job.search.next()) {
      job.best = step.value;
      if (performance.now() > deadline) break;
    }
    if (step.done) jobs.shift();
    schedule();
    if (step.done || job.best.count < before.count) reply({ id: job.id, advice: job.best, done: step.done === true });
  }

  function schedule(): void {
    clearTimeout(timer);
    if (jobs.length > 0) timer = setTimeout(runSlice);
  }

  return (request) => {
    const { id } = request;
    switch (request.kind) {
      case 'verdict':
        return reply({ id, advice: withoutLine(findVerdict(request.position)), done: true });
      case 'hint':
        return reply({ id, advice: hint(request.position), done: true });
      case 'par':
        jobs.push({ id, search: shorten(request.position, request.known, PAR), best: request.known });
        return schedule();
      case 'cancel':
        jobs = jobs.filter((job) => job.id !== id);
        return schedule();
    }
  };
}
