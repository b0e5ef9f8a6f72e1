import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { BrowserContext, Page, Worker } from '@playwright/test';
import type { Items } from '@/progress/storage/keys';
import { waitForBoard } from '@/scripts/drive/board';
import {
  backgroundOf,
  type Chromium,
  type ChromiumOptions,
  launchChromium,
  loadExtension,
} from '@/scripts/drive/chromium';
import { type Area, readStorage } from '@/scripts/drive/storage';
import { CHROME_BUILD } from '@/scripts/setup/paths';
import { Faults } from './faults';
import { writeItems } from './writer';

/** A Chromium profile with the extension in it. */
export class Profile {
  readonly faults = new Faults();
  readonly folder = mkdtempSync(join(tmpdir(), 'eight-off-'));
  /** False once a test has stopped the browser or taken its context, whose clock and scripts cannot be put back. */
  isReusable = true;
  private chromium!: Chromium;

  constructor(public options: ChromiumOptions) {}

  get context(): BrowserContext {
    this.isReusable = false;
    return this.chromium.context;
  }

  get origin(): string {
    return this.chromium.origin;
  }

  /** Starts the browser. Changed options hold from then on. */
  async start(changes: ChromiumOptions = {}): Promise<void> {
    this.options = { ...this.options, ...changes };
    this.chromium = await launchChromium(this.folder, this.options, (context) => this.faults.watchChromium(context));
  }

  /** Closes all tabs but the first, and removes the extension with all that it has stored. */
  async uninstall(): Promise<void> {
    const { context, origin } = this.chromium;
    const [first, ...tabs] = context.pages();
    await Promise.all(tabs.map((tab) => tab.close()));
    const [browser, page] = [await context.browser()!.newBrowserCDPSession(), await context.newCDPSession(first)];
    await browser.send('Extensions.uninstall', { id: new URL(origin).host });
    // Uninstalling clears `localStorage` too, but does not wait for it.
    await page.send('Storage.clearDataForOrigin', { origin, storageTypes: 'all' });
    await Promise.all([browser.detach(), page.detach()]);
  }

  async reinstall(): Promise<void> {
    this.faults.forget();
    await loadExtension(this.chromium.context, this.options.extension ?? CHROME_BUILD);
  }

  async stop(): Promise<void> {
    this.isReusable = false;
    await this.chromium?.context.close();
  }

  async restart(changes?: ChromiumOptions): Promise<void> {
    await this.stop();
    await this.start(changes);
  }

  /** Ends the browser as a crash or a power button would, with no time to finish anything. */
  async kill(when: Promise<unknown> = Promise.resolve()): Promise<void> {
    const session = await this.context.browser()!.newBrowserCDPSession();
    const { processInfo } = await session.send('SystemInfo.getProcessInfo');
    await when;
    const closed = this.context.waitForEvent('close');
    process.kill(processInfo.find(({ type }) => type === 'browser')!.id, 'SIGKILL');
    await closed;
  }

  /** Fills this profile's folder with a copy of another's. Neither browser may be running. */
  copyFrom(original: Profile): void {
    cpSync(original.folder, this.folder, { recursive: true });
  }

  async remove(): Promise<void> {
    await this.stop();
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }

  /** The browser's own new tab, or with a hash such as `#deal=200` that link. Resolves once the board takes input. */
  async openTab(hash = ''): Promise<Page> {
    const page = await this.open(hash ? `${this.origin}/newtab.html#${hash.replace(/^#/, '')}` : 'chrome://newtab/');
    await waitForBoard(page);
    return page;
  }

  /** The popup's page, in a tab. */
  openPopup(): Promise<Page> {
    return this.open(`${this.origin}/popup.html`);
  }

  background(): Promise<Worker> {
    return backgroundOf(this.chromium);
  }

  async read(area?: Area): Promise<Items> {
    return readStorage(await this.background(), area);
  }

  async write(items: Items, area?: Area): Promise<void> {
    await writeItems(await this.background(), items, area);
  }

  private async open(url: string): Promise<Page> {
    const page = await this.chromium.context.newPage();
    await page.goto(url);
    return page;
  }
}
