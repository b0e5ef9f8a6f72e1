import type { Page } from '@playwright/test';
import axeCore from 'axe-core';

declare const axe: typeof axeCore;

/** What axe finds on the screen, a line for each element. `only` narrows it to one rule. */
export async function violationsOf(page: Page, only?: string) {
  // The page's content security policy refuses a script tag, but not the debugger.
  if (await page.evaluate(() => typeof axe === 'undefined')) await page.evaluate(axeCore.source);
  return page.evaluate(async (runOnly) => {
    const { violations } = await axe.run({ resultTypes: ['violations'], preload: false, ...(runOnly && { runOnly }) });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`));
  }, only);
}
