// @vitest-environment happy-dom
import { expect, test, vi } from 'vitest';
import {
  action,
  announced,
  cardNamed,
  find,
  findAll,
  marked,
  openPage,
  pileOf,
  press,
  rendered,
  stat,
  status,
  textOf,
  useFakePage,
} from '../support/page';

useFakePage();

const focused = () => document.activeElement.dataset.card ?? document.activeElement.dataset.slot;

async function pressAll(...keys) {
  for (const key of keys) await press(key);
}

test('an arrow enters the board, Enter plays, and the focus stays with the pile', async () => {
  await openPage();
  await pressAll('ArrowDown', 'ArrowRight', 'ArrowRight');
  expect(focused()).toBe('7H');
  await press('Enter');
  expect([pileOf('7H'), focused()]).toEqual(['cell-5', 'TC']);
});

test('Space picks a card up and puts it down', async () => {
  await openPage();
  cardNamed('7D').focus();
  await press(' ');
  expect(announced()).toContain('Seven of Diamonds picked up');
  await pressAll('ArrowUp', ' ');
  expect(pileOf('7D')).toBe('cell-8');
});

test('Esc puts a held card back', async () => {
  await openPage();
  cardNamed('7D').focus();
  await pressAll(' ', 'Escape');
  expect([marked('held'), announced(), stat('moves')]).toEqual([[], 'Put back.', '0']);
});

test('Space twice on a card, or C on a card in a cell, moves nothing', async () => {
  await openPage();
  cardNamed('7D').focus();
  await pressAll(' ', ' ');
  expect([marked('held'), announced()]).toEqual([[], 'Put back.']);
  cardNamed('TH').focus();
  await press('c');
  expect([status(), stat('moves')]).toEqual(['The card is already there.', '0']);
});

test('the number keys go by their place, whatever the layout prints on them', async () => {
  await openPage();
  await press('&', { code: 'Digit1', shiftKey: true });
  expect(pileOf('AS')).toBe('foundation-S');
  await press('"', { code: 'Digit3' });
  expect(pileOf('7H')).toBe('cell-1');
});

test.each([
  ['z', {}, 'y', {}],
  ['z', { ctrlKey: true }, 'y', { ctrlKey: true }],
  ['z', { metaKey: true }, 'Z', { metaKey: true, shiftKey: true }],
  ['z', { code: 'KeyY' }, 'y', { code: 'KeyZ' }],
  ['я', { code: 'KeyZ' }, 'н', { code: 'KeyY' }],
  ['ئ', { code: 'KeyZ', ctrlKey: true }, '~', { code: 'KeyZ', ctrlKey: true, shiftKey: true }],
  ['ผ', { code: 'KeyZ', ctrlKey: true }, '(', { code: 'KeyZ', ctrlKey: true, shiftKey: true }],
])('%s with %j undoes, and %s with %j redoes', async (undo, withUndo, redo, withRedo) => {
  (await openPage()).play('3Hc');
  await press(undo, withUndo);
  expect(stat('moves')).toBe('0');
  await press(redo, withRedo);
  expect(stat('moves')).toBe('1');
});

test('no other shortcut fires with Ctrl, Alt or Meta', async () => {
  const { game, page, play } = await openPage();
  play('3Hc');
  const { saved } = game;
  const keys = [...'nhrdsgobfxc?', 'ArrowLeft', 'Enter'].map((key) => ({ key })).concat({ key: '3', code: 'Digit3' });
  cardNamed('7D').focus();
  const events = ['ctrlKey', 'altKey', 'metaKey'].flatMap((modifier) =>
    keys.map((key) => new KeyboardEvent('keydown', { ...key, [modifier]: true, bubbles: true, cancelable: true })),
  );
  for (const event of events) document.activeElement.dispatchEvent(event);
  await rendered();
  expect(events.filter(({ defaultPrevented }) => defaultPrevented)).toEqual([]);
  expect([game.saved, page.dialog, page.question]).toEqual([saved, null, null]);
});

test('H gives a hint and N asks for a new game, and ? says so on a French keyboard too', async () => {
  (await openPage()).play('3Hc');
  await press('h');
  expect(find('[data-board]').dataset.hint).toMatch(/^..[fct]$/);
  await press('n');
  expect(textOf('dialog h2')).toBe('Leave this game?');
  action('cancel').click();
  await rendered();
  await press('?', { code: 'KeyM', shiftKey: true });
  for (const meaning of ['Undo', 'Redo', 'Hint', 'New game', 'Play from a column', 'Play from a cell', 'Cover'])
    expect(textOf('dialog')).toContain(meaning);
});

test('? lists the keys, and no shortcut fires behind the dialog', async () => {
  const { board, play } = await openPage();
  play('3Hc');
  await press('?');
  expect(textOf('dialog h2')).toBe('Keys');
  await press('z');
  await press('3', { code: 'Digit3' });
  expect(board.moveCount).toBe(1);
});

test.each(['z', '3'])('%s does nothing to the game while a dialog is on its way', async (key) => {
  const { board, page, play } = await openPage();
  play('3Hc');
  page.dialog = 'deal';
  await press(key, { code: key === '3' ? 'Digit3' : 'KeyZ' });
  expect(board.moveCount).toBe(1);
});

test('single-key shortcuts can be switched off', async () => {
  const { board, play, preferences } = await openPage();
  await preferences.setSetting('shortcuts', false);
  play('3Hc');
  await press('z');
  expect(board.moveCount).toBe(1);
});

test('with single-key shortcuts off, nothing names one', async () => {
  const { page, preferences } = await openPage();
  expect(action('undo').title).toBe('Undo (Z)');
  await preferences.setDevice({ tipsSeen: 2 });
  expect(textOf('[data-tip]')).toContain(' ? ');
  await preferences.setSetting('shortcuts', false);
  page.dialog = 'settings';
  await rendered();
  expect([action('undo').title, action('cover').textContent.trim()]).toEqual(['Undo', 'Cover new tabs']);
  expect(findAll('[aria-keyshortcuts], [title*="("]')).toEqual([]);
  expect(document.body.textContent).not.toMatch(/question mark| \? /);

  page.dialog = 'keys';
  await rendered();
  expect(findAll('kbd').map((key) => key.textContent)).toEqual([
    ...'←↑↓→',
    'Enter',
    'Space',
    'Esc',
    'Ctrl Z',
    'Ctrl Shift Z',
  ]);
});

test.each(['<input>', '<input type="search">', '<textarea></textarea>', '<p contenteditable tabindex="0"></p>'])(
  'typing in %s never reaches the game',
  async (markup) => {
    const { board, play } = await openPage();
    play('3Hc');
    find('.stage').insertAdjacentHTML('beforeend', markup);
    const field = find('.stage').lastElementChild;
    field.focus();
    const keys = [['z'], ['z', { ctrlKey: true }], ['3', { code: 'Digit3' }], ['b'], ['ArrowLeft']];
    for (const key of keys) expect((await press(...key)).defaultPrevented, key[0]).toBe(false);
    expect([board.moveCount, document.activeElement]).toEqual([1, field]);
  },
);

test('one key covers the game, its title too, and only that key works until it is uncovered', async () => {
  const { board, game } = await openPage();
  await press('b');
  expect([find('.page').style.display, document.title]).toEqual(['none', 'New Tab']);
  expect(document.querySelector('link[rel="icon"]').href).toMatch(/^data:/);
  await press('3', { code: 'Digit3' });
  await press('n');
  await vi.advanceTimersByTimeAsync(2000);
  await press('b');
  await vi.advanceTimersByTimeAsync(1000);
  expect([find('.page').style.display, game.saved.deal, board.moveCount]).toEqual(['', 2, 0]);
  expect(document.querySelector('link[rel="icon"]').href).toMatch(/icon\/32\.png$/);
});
