// @vitest-environment happy-dom
import { mount } from '@vue/test-utils';
import { delay } from 'es-toolkit';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { useFocusRule } from '@/components/common/focus';
import { useStrayClickGuard } from '@/components/common/stray-click';

const PAGE = `
  <button id="first"></button>
  <section><button id="neighbour"></button><p id="box"><button id="focused"></button></p></section>`;

let guards;
const byId = (id) => document.getElementById(id);
const expectFocusOn = (id) => vi.waitFor(() => expect(document.activeElement.id).toBe(id), { interval: 1 });
const add = (markup) => document.body.insertAdjacentHTML('beforeend', markup);

beforeEach(() => {
  document.body.innerHTML = PAGE;
  guards = mount({ setup: () => (useFocusRule(), useStrayClickGuard(), () => null) });
});
afterEach(() => guards.unmount());

const LOSSES = [
  ['removed', () => byId('box').remove()],
  ['hidden', () => (byId('box').style.display = 'none')],
  ['made inert', () => byId('box').setAttribute('inert', '')],
  ['disabled', () => (byId('focused').disabled = true)],
];

test.each(LOSSES)('when its element is %s, the focus goes to the last home that shows', async (_, lose) => {
  add('<a id="early" href="#" data-focus-home></a><a id="home" href="#" data-focus-home></a>');
  add('<a href="#" data-focus-home style="display: none"></a>');
  byId('focused').focus();
  lose();
  await expectFocusOn('home');
});

test.each(LOSSES)('when its element is %s and there is no home, it goes to the nearest control', async (_, lose) => {
  byId('focused').focus();
  lose();
  await expectFocusOn('neighbour');
});

test('the focus goes home even if its element is back before the rule looks', async () => {
  add('<a id="home" href="#" data-focus-home></a>');
  byId('focused').focus();
  byId('box').style.display = 'none';
  // As the browser does at the next frame.
  byId('focused').blur();
  byId('box').style.display = '';
  await expectFocusOn('home');
});

test('focus that is moved on purpose from a hidden element, or dropped from a shown one, is left alone', async () => {
  add('<a id="home" href="#" data-focus-home></a>');
  const settled = () => (add('<i></i>'), delay(5).then(() => document.activeElement));
  byId('focused').focus();
  byId('box').style.display = 'none';
  byId('first').focus();
  expect(await settled()).toBe(byId('first'));
  byId('first').blur();
  expect(await settled()).toBe(document.body);
});

test('a key that the page drops still places the focus', async () => {
  addEventListener('keydown', (event) => event.stopImmediatePropagation(), { capture: true, once: true });
  document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'h', bubbles: true }));
  await expectFocusOn('first');
});

test('a home that comes late takes over, and a dialog keeps the focus to itself', async () => {
  byId('focused').focus();
  byId('box').remove();
  await expectFocusOn('neighbour');
  add('<div id="late" tabindex="-1" data-focus-home></div>');
  await expectFocusOn('late');

  add('<dialog open><button id="close"></button><button id="gone"></button></dialog>');
  byId('gone').focus();
  byId('gone').remove();
  await expectFocusOn('close');
});

test('a key pressed while the page has no control gives the focus to the first that comes', async () => {
  document.body.innerHTML = '';
  document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'b', bubbles: true }));
  await new Promise((resolve) => setTimeout(resolve));
  add('<button id="late"></button>');
  await expectFocusOn('late');
});

/** Says whether the click reached its control. */
function click(id, detail) {
  const listener = vi.fn();
  byId(id).addEventListener('click', listener, { once: true });
  for (const type of detail > 0 ? ['mousedown', 'click'] : ['click']) {
    byId(id).dispatchEvent(new MouseEvent(type, { bubbles: true, cancelable: true, detail }));
  }
  return listener.mock.calls.length > 0;
}

test('quick clicks count on one control, but not on another that came under the pointer', () => {
  expect([click('first', 1), click('first', 2), click('first', 3)]).toEqual([true, true, true]);
  expect([click('first', 1), click('neighbour', 2)]).toEqual([true, false]);
  expect([click('neighbour', 0), click('neighbour', 1)]).toEqual([true, true]);
});
