import type { Position } from '@/core/position';
import type { Advice } from './advice';

export type Question =
  /** The verdict alone. */
  | { kind: 'verdict'; position: Position }
  /** The best line that a moment's search finds. */
  | { kind: 'hint'; position: Position }
  /** Shorter lines than a known one, until one is proven or memory runs out. */
  | { kind: 'par'; position: Position; known: Advice };

export type Request = { id: number } & (Question | { kind: 'cancel' });

export interface Reply {
  id: number;
  advice: Advice;
  /** False while better advice may follow. */
  done: boolean;
}

/** What the client needs of a `Worker`. */
export interface SolverWorker {
  postMessage(request: Request): void;
  terminate(): void;
  onmessage: ((event: MessageEvent<Reply>) => void) | null;
  onerror: ((event: ErrorEvent) => void) | null;
  onmessageerror: ((event: MessageEvent) => void) | null;
}
