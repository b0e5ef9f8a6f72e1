import { createInterface } from 'node:readline';
import type { BrowserContext } from '@playwright/test';
import type { Browser } from 'puppeteer-core';

const NETWORK_URL = /^(https?|wss?|ftp):/;
/** Firefox's own chatter shares the stream, and names its own modules. */
const FIREFOX_FAULT = /^JavaScript error: moz-extension:|^console\.error: (?!.*(resource|chrome|moz-src):\/\/)["({]/;

/** Playwright reports a service worker's console, but not what it throws. */
function logUncaught() {
  addEventListener('error', (event) => console.error(event.error ?? event.message));
  addEventListener('unhandledrejection', (event) => console.error(event.reason));
}

/** What no test may cause: a console error, an uncaught error or a network request. */
export class Faults {
  private readonly seen: string[] = [];
  private readonly allowed: RegExp[] = [];

  /** For a test that provokes an error on purpose. */
  allow(pattern: RegExp): void {
    this.allowed.push(pattern);
  }

  get unexpected(): string[] {
    return this.seen.filter((fault) => !this.allowed.some((pattern) => pattern.test(fault)));
  }

  watchChromium(context: BrowserContext): void {
    context.on('console', (message) => message.type() === 'error' && this.seen.push(`console: ${message.text()}`));
    context.on('weberror', (event) => this.seen.push(`uncaught: ${event.error().stack || event.error()}`));
    context.on('request', (request) => NETWORK_URL.test(request.url()) && this.seen.push(`request: ${request.url()}`));
    // The worker may have stopped before it is reached, and then has nothing to throw.
    context.on('serviceworker', (worker) => worker.evaluate(logUncaught).catch(() => {}));
  }

  /** Firefox sends a driver no events from an extension's pages, but it prints their errors. */
  watchFirefox(browser: Browser): void {
    const { stdout, stderr } = browser.process()!;
    for (const input of [stdout!, stderr!]) {
      createInterface({ input }).on('line', (line) => FIREFOX_FAULT.test(line) && this.seen.push(line));
    }
  }
}
