import type { Page } from '@playwright/test';
import { until } from '@/scripts/drive/until';

interface PageInternals {
  _connection: {
    toImpl(page: Page): {
      delegate: { _mainFrameSession: { _client: { send(method: string, parameters: object): Promise<unknown> } } };
    };
  };
}

/**
 * Playwright keeps every tab visible by emulating focus. Only the session that switched that on can switch it off,
 * and no public API reaches that session.
 */
async function emulateFocus(page: Page, enabled: boolean): Promise<void> {
  const { _client } = (page as unknown as PageInternals)._connection.toImpl(page).delegate._mainFrameSession;
  await _client.send('Emulation.setFocusEmulationEnabled', { enabled });
}

const covers = new WeakMap<Page, Page>();

/** Really hides a tab, behind a blank one. Tabs not hidden this way all count as visible, like separate windows. */
export async function hideTab(page: Page): Promise<void> {
  const cover = await page.context().newPage();
  covers.set(page, cover);
  await cover.bringToFront();
  await emulateFocus(page, false);
  await until('the tab to hide', () => page.evaluate(() => document.hidden));
}

export async function showTab(page: Page): Promise<void> {
  await covers.get(page)?.close();
  await page.bringToFront();
  await emulateFocus(page, true);
  await until('the tab to show', () => page.evaluate(() => !document.hidden));
}
