import { type Ref, ref } from 'vue';

/** A longer silence between ticks means that the computer slept. */
const LONGEST_TICK_MS = 60_000;

export interface Stopwatch {
  seconds: Ref<number>;
  read(): number;
  set(ms: number): void;
  start(): void;
  /** Says whether it was running. */
  stop(): boolean;
}

/** Holds a timer only while it runs. */
export function createStopwatch(): Stopwatch {
  const seconds = ref(0);
  let ms = 0;
  let lastReading: number | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function read(): number {
    if (lastReading !== null) {
      const now = performance.now();
      if (now - lastReading <= LONGEST_TICK_MS) ms += now - lastReading;
      lastReading = now;
    }
    seconds.value = Math.floor(ms / 1000);
    return Math.floor(ms);
  }

  function tick(): void {
    timer = setTimeout(tick, 1000 - (read() % 1000));
  }

  function set(value: number): void {
    read();
    ms = value;
    read();
  }

  function start(): void {
    if (lastReading !== null) return;
    lastReading = performance.now();
    tick();
  }

  function stop(): boolean {
    const wasRunning = lastReading !== null;
    read();
    lastReading = null;
    clearTimeout(timer);
    return wasRunning;
  }

  return { seconds, read, set, start, stop };
}
