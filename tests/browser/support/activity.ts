import type { BrowserContext, Page } from '@playwright/test';

interface Activity {
  timers: Set<number>;
  workers: Set<Worker>;
  workersStarted: number;
}

declare const activity: Activity;

function keepCount() {
  const counted: Activity = { timers: new Set(), workers: new Set(), workersStarted: 0 };
  const real = { setTimeout, setInterval, clearTimeout, Worker };

  const start =
    (kind: 'setTimeout' | 'setInterval') =>
    (callback: () => void, ms: number): number => {
      const id: number = Reflect.apply(real[kind], window, [
        () => {
          if (kind === 'setTimeout') counted.timers.delete(id);
          callback();
        },
        ms,
      ]);
      counted.timers.add(id);
      return id;
    };
  const clear = (id: number) => {
    counted.timers.delete(id);
    real.clearTimeout.call(window, id);
  };
  class CountedWorker extends real.Worker {
    constructor(url: URL, options: WorkerOptions) {
      super(url, options);
      counted.workers.add(this);
      counted.workersStarted++;
    }
    override terminate() {
      counted.workers.delete(this);
      super.terminate();
    }
  }
  Object.assign(window, {
    activity: counted,
    setTimeout: start('setTimeout'),
    setInterval: start('setInterval'),
    clearTimeout: clear,
    clearInterval: clear,
    Worker: CountedWorker,
  });
}

/** From now on, each tab that opens keeps count of its timers and workers. */
export const countActivity = (context: BrowserContext) => context.addInitScript(keepCount);

export const IDLE = { timers: 0, workers: 0, animations: 0 };

export const runningIn = (page: Page) =>
  page.evaluate(() => ({
    timers: activity.timers.size,
    workers: activity.workers.size,
    animations: document.getAnimations().filter(({ playState }) => playState === 'running').length,
  }));

export const workersStartedIn = (page: Page) => page.evaluate(() => activity.workersStarted);
