import { deepStrictEqual } from 'node:assert';
import { rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser } from 'puppeteer-core';
import { positionOf } from '@/core/game';
import { findFirefox } from '@/scripts/setup/browsers';
import { readPosition } from '@/scripts/drive/board';
import { FIREFOX_ORIGIN, launchFirefox, openInFirefox } from '@/scripts/drive/firefox';
import { midGame, regularPlayerItems } from '@/scripts/drive/mid-game';
import { writeStorage } from '@/scripts/drive/storage';
import { FIREFOX_BUILD, OUTPUT } from '@/scripts/setup/paths';
import { readFolder, writeFolder } from '@/scripts/release/archive';
import { OPENING_PROBE, type OpeningTimes, readOpeningTimes } from './opening-probe';
import { interleave, median, printRows, ratioRow, SAMPLES } from './report';
import { writeStaticExtension } from './static-extension';

/** Firefox's times scatter so widely that the usual number leaves the ratio unsure by two tenths. */
const ROUNDS = 4 * SAMPLES;

/** Firefox lets a driver inject nothing into an extension's page, so a copy carries the probe, without waiting for it. */
function withProbe(extension: string): string {
  const files = readFolder(extension);
  const page = String(files.get('newtab.html')).replace('<head>', '<head><script async src="/probe.js"></script>');
  files.set('newtab.html', Buffer.from(page)).set('probe.js', Buffer.from(OPENING_PROBE));
  files.set('inert.html', Buffer.from('<!doctype html>'));
  const copy = join(OUTPUT, 'bench', `${basename(extension)}-probed`);
  rmSync(copy, { recursive: true, force: true });
  writeFolder(copy, files);
  return copy;
}

/** The open page keeps both sides' extension process alike. */
async function launch(extension: string): Promise<Browser> {
  const prefs = { 'privacy.reduceTimerPrecision': false };
  const browser = await launchFirefox({ extension: withProbe(extension), prefs });
  await writeStorage(await openInFirefox(browser, 'inert.html'), regularPlayerItems());
  return browser;
}

async function timeOpening(browser: Browser): Promise<OpeningTimes> {
  const page = await browser.newPage();
  await sleep(200);
  page.goto(`${FIREFOX_ORIGIN}/newtab.html`, { timeout: 0 }).catch(() => {});
  await sleep(600);
  const times = await readOpeningTimes(page);
  await page.close();
  return times;
}

export async function benchFirefoxOpening(): Promise<void> {
  if (!findFirefox()) return console.log('\nOpening in Firefox: skipped, as Firefox is not installed.');
  const sides = [await launch(writeStaticExtension()), await launch(FIREFOX_BUILD)];
  const first = await openInFirefox(sides[1], 'newtab.html');
  await sleep(3000);
  deepStrictEqual(await readPosition(first), positionOf(midGame()));
  await first.close();
  for (const side of [...sides, ...sides]) await timeOpening(side);

  const [plain, game] = await interleave(
    sides.map((side) => () => timeOpening(side)),
    ROUNDS,
  );
  const baseline = median(plain.map(({ frame }) => frame));
  printRows(`Opening a saved game in ${await sides[0].version()}, medians of ${ROUNDS}`, [
    ratioRow('Frame with 52 cards, against a static page', median(game.map(({ frame }) => frame)), baseline, 2.2),
    ratioRow('Board takes input, against the static frame', median(game.map(({ ready }) => ready)), baseline),
  ]);
  for (const side of sides) await side.close();
}
