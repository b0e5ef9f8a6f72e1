import { setTimeout as sleep } from 'node:timers/promises';
import puppeteer, { type Browser, type CDPSession, TargetType } from 'puppeteer-core';
import type { Items } from '@/progress/storage/keys';
import { OFFLINE_ARGS } from '@/scripts/drive/chromium';
import { evaluate } from '@/scripts/drive/evaluate';
import { writeStorage } from '@/scripts/drive/storage';
import { until } from '@/scripts/drive/until';
import { ensureChromium } from '@/scripts/setup/chromium';
import { BareTab } from './bare-tab';

export const NEW_TAB = 'chrome://newtab/';

/** Chromium goes on starting for most of a second after it answers, and keeps two cores busy with that. */
const START_UP_MS = 1500;

/** Headless Chromium with an extension, and without the listeners and scripts that a test driver adds to each page. */
export class BareChromium {
  private constructor(
    private readonly browser: Browser,
    private readonly session: CDPSession,
    private readonly origin: string,
  ) {}

  static async launch(extension: string, stored: Items = {}): Promise<BareChromium> {
    const browser = await puppeteer.launch({
      executablePath: ensureChromium(),
      pipe: true,
      enableExtensions: true,
      args: [...OFFLINE_ARGS, '--window-size=1366,900', ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])],
      ignoreDefaultArgs: ['--disable-background-timer-throttling', '--disable-renderer-backgrounding'],
      targetFilter: (target) => target.type() === TargetType.BROWSER,
      waitForInitialPage: false,
    });
    const session = await browser.target().createCDPSession();
    const { id } = await session.send('Extensions.loadUnpacked', { path: extension });
    const chromium = new BareChromium(browser, session, `chrome-extension://${id}`);
    const tab = await chromium.openInertPage();
    await writeStorage(tab, stored);
    await tab.close();
    await sleep(START_UP_MS);
    return chromium;
  }

  /** Opens a tab in front. `probe` is a script to run before the page's own. */
  async open(url: string, probe?: string): Promise<BareTab> {
    const { targetId } = await this.session.send('Target.createTarget', { url: 'about:blank' });
    const { sessionId } = await this.session.send('Target.attachToTarget', { targetId, flatten: true });
    const session = this.session.connection()!.session(sessionId)!;
    if (probe) {
      await session.send('Page.enable');
      await session.send('Page.addScriptToEvaluateOnNewDocument', { source: probe });
    }
    // Lets the blank tab finish starting, which would otherwise overlap the page's loading.
    await session.send('Runtime.evaluate', {
      expression: 'new Promise((done) => requestAnimationFrame(() => setTimeout(done, 50 + Math.random() * 17)))',
      awaitPromise: true,
    });
    await session.send('Page.navigate', { url });
    return new BareTab(session, () => this.closeTarget(targetId));
  }

  /** A page of the extension that runs none of its code. It can reach storage, and keeps the process alive. */
  async openInertPage(): Promise<BareTab> {
    const tab = await this.open(`${this.origin}/manifest.json`);
    await until('an extension page', () => evaluate(tab, () => location.protocol === 'chrome-extension:'));
    return tab;
  }

  /** As the browser does after 30 idle seconds. With no page open either, the extension's process ends. */
  async stopServiceWorker(): Promise<void> {
    const { targetInfos } = await this.session.send('Target.getTargets');
    const worker = targetInfos.find(({ type, url }) => type === 'service_worker' && url.startsWith(this.origin));
    if (worker) await this.closeTarget(worker.targetId);
  }

  version(): Promise<string> {
    return this.browser.version();
  }

  close(): Promise<void> {
    return this.browser.close();
  }

  private async closeTarget(targetId: string): Promise<void> {
    await this.session.send('Target.closeTarget', { targetId });
  }
}
