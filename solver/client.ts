import { type Advice, withoutLine } from './advice';
import type { Question, Reply, SolverWorker } from './protocol';

/** Long enough to keep a warm worker between the moves of a game. */
export const IDLE_MS = 5_000;
/** No question takes this long. A worker that the browser kills for want of memory just falls silent. */
export const SILENCE_MS = 30_000;

export const abortError = (): DOMException => new DOMException('The request was cancelled', 'AbortError');

interface Pending {
  /** False if the advice is unsound. */
  accept(advice: Advice): boolean;
  resolve(advice: Advice): void;
  reject(error: DOMException): void;
}

/** Owns the worker: starts it on demand, matches replies to questions, and ends it when it is idle or at fault. */
export class Client {
  private worker: SolverWorker | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private lastId = 0;
  private readonly pending = new Map<number, Pending>();

  constructor(private readonly createWorker: () => SolverWorker) {}

  /** Passes each reply to `accept`, and resolves with the last, or with 'unknown' if the worker fails. */
  ask(question: Question, signal: AbortSignal, accept: Pending['accept']): Promise<Advice> {
    const id = ++this.lastId;
    const cancel = (): void => this.cancel(id);
    signal.addEventListener('abort', cancel);
    return new Promise<Advice>((resolve, reject) => {
      if (signal.aborted) return reject(abortError());
      this.pending.set(id, { accept, resolve, reject });
      this.watch();
      try {
        (this.worker ??= this.start()).postMessage({ id, ...question });
      } catch {
        this.fail();
      }
    }).finally(() => signal.removeEventListener('abort', cancel));
  }

  stop(): void {
    for (const { reject } of this.end()) reject(abortError());
  }

  private start(): SolverWorker {
    const worker = this.createWorker();
    worker.onmessage = ({ data }) => this.receive(data);
    worker.onerror = worker.onmessageerror = () => this.fail();
    return worker;
  }

  private receive({ id, advice, done }: Reply): void {
    const pending = this.pending.get(id);
    if (!pending) return;
    if (!pending.accept(advice)) return this.fail();
    if (done) {
      this.pending.delete(id);
      pending.resolve(advice);
    }
    if (this.worker) this.watch();
  }

  private cancel(id: number): void {
    const pending = this.pending.get(id);
    if (!pending) return;
    this.pending.delete(id);
    pending.reject(abortError());
    this.watch();
    this.worker?.postMessage({ id, kind: 'cancel' });
  }

  private watch(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.fail(), this.pending.size > 0 ? SILENCE_MS : IDLE_MS);
  }

  private fail(): void {
    for (const { resolve } of this.end()) resolve(withoutLine('unknown'));
  }

  /** Ends the worker, and gives the questions that it leaves unanswered. */
  private end(): Pending[] {
    clearTimeout(this.timer);
    if (this.worker) {
      this.worker.onmessage = this.worker.onerror = this.worker.onmessageerror = null;
      this.worker.terminate();
      this.worker = null;
    }
    const unanswered = [...this.pending.values()];
    this.pending.clear();
    return unanswered;
  }
}
