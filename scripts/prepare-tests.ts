import { findFirefox } from './browsers';
import { exitOnFailure } from './exit-on-failure';
import { ensureChromium } from './setup/chromium';

await exitOnFailure(() => {
  console.log(`Chromium: ${ensureChromium()}`);
  console.log(`Firefox: ${findFirefox() ?? 'not found, so its tests will be skipped. (FIREFOX_PATH can name one.)'}`);
});
