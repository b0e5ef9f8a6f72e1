import { generateChromeMessages, parseMessagesFile } from '@wxt-dev/i18n/build';
import { fakeBrowser } from 'wxt/testing/fake-browser';

// Neither Node nor happy-dom has Web Locks. This one grants each name in the order asked, as browsers do.
const queues = new Map();
const locks = {
  request(name, ...rest) {
    const turn = (queues.get(name) ?? Promise.resolve()).then(() => rest.at(-1)({ name }));
    queues.set(
      name,
      turn.catch(() => {}),
    );
    return turn;
  },
};
globalThis.navigator ??= {};
Object.defineProperty(globalThis.navigator, 'locks', { value: locks, configurable: true });

// The fake browser has no i18n, so serve the real English messages.
const messages = generateChromeMessages(await parseMessagesFile('locales/en.yml'));
fakeBrowser.i18n.getUILanguage = () => 'en-US';
fakeBrowser.i18n.getMessage = (key, substitutions = []) =>
  messages[key].message.replace(/\$(\d)/g, (_, place) => substitutions[place - 1]);
