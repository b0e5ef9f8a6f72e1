import type { Browser, BrowserContext, Page } from 'puppeteer-core';
import type { Items } from '@/progress/storage/keys';
import { waitForBoard } from '@/scripts/drive/board';
import { openInFirefox } from '@/scripts/drive/firefox';
import { type Area, readStorage } from '@/scripts/drive/storage';
import { Faults } from './faults';
import { writeItems } from './writer';

/** A Firefox profile with the extension in it. Its pages are Puppeteer's. */
export class FirefoxProfile {
  readonly faults = new Faults();

  constructor(readonly browser: Browser) {
    this.faults.watchFirefox(browser);
  }

  /** A container shares `storage.local` with other tabs, but has locks and `localStorage` of its own. */
  makeContainer(): Promise<BrowserContext> {
    return this.browser.createBrowserContext();
  }

  async openTab(hash = '', container?: BrowserContext): Promise<Page> {
    const page = await openInFirefox(
      container ?? this.browser,
      hash ? `newtab.html#${hash.replace(/^#/, '')}` : 'newtab.html',
    );
    await waitForBoard(page);
    return page;
  }

  openPopup(): Promise<Page> {
    return openInFirefox(this.browser, 'popup.html');
  }

  read(area?: Area): Promise<Items> {
    return this.inPopup((page) => readStorage(page, area));
  }

  write(items: Items, area?: Area): Promise<void> {
    return this.inPopup((page) => writeItems(page, items, area));
  }

  /** Firefox's background page is out of a driver's reach. */
  private async inPopup<T>(work: (page: Page) => Promise<T>): Promise<T> {
    const page = await this.openPopup();
    return work(page).finally(() => page.close());
  }
}
