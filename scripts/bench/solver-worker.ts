import type { Reply, SolverWorker } from '@/solver/protocol';
import { createServer } from '@/solver/server';

/** The worker's own code on this thread, behind the same copied and delayed messages. */
export function createLocalWorker(): SolverWorker {
  const asked = new Set<number>();
  let isEnded = false;
  const later = (action: () => void): void => void setImmediate(() => isEnded || action());
  const serve = createServer((reply) => {
    const data = structuredClone(reply);
    later(() => worker.onmessage?.({ data } as MessageEvent<Reply>));
  });
  const worker: SolverWorker = {
    onmessage: null,
    onerror: null,
    onmessageerror: null,
    postMessage(request) {
      const data = structuredClone(request);
      asked.add(data.id);
      later(() => serve(data));
    },
    terminate() {
      isEnded = true;
      for (const id of asked) serve({ id, kind: 'cancel' });
    },
  };
  return worker;
}
