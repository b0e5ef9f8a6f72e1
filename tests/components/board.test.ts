// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { PAR_MOVES } from '../support/games';
import {
  action,
  announced,
  cardNamed,
  click,
  find,
  findAll,
  marked,
  openPage,
  pileOf,
  press,
  rendered,
  status,
  useFakePage,
} from '../support/page';
import { storePar } from '../support/tab';

useFakePage();

const labelOf = (element) => element.getAttribute('aria-label');
const slot = (name) => find(`[data-slot="${name}"]`);

test('the board names its deal, its 52 cards and its 20 piles, and does not take the focus', async () => {
  await openPage();
  expect({ ...find('[data-board]').dataset }).toMatchObject({ deal: '2', state: 'playing' });
  expect(new Set(findAll('[data-card]').map(({ dataset }) => dataset.card)).size).toBe(52);
  expect(findAll('[data-slot]').map(({ dataset }) => dataset.slot)).toEqual([
    ...[...'CDHS'].map((suit) => `foundation-${suit}`),
    ...['cell', 'column'].flatMap((kind) => [...'12345678'].map((number) => `${kind}-${number}`)),
  ]);
  expect(['QD', '7H', 'TH'].map((name) => [pileOf(name), cardNamed(name).dataset.depth])).toEqual([
    ['column-1', '0'],
    ['column-3', '5'],
    ['cell-3', '0'],
  ]);
  expect(document.activeElement).toBe(document.body);
});

test('cards and piles have spoken names, and the board is one tab stop', async () => {
  await openPage();
  expect(['7H', 'TC', 'KS', 'TH'].map(cardNamed).map(labelOf)).toEqual([
    'Seven of Hearts, column 3',
    'Ten of Clubs, column 3, under 1 card',
    'King of Spades, column 3, under 2 cards',
    'Ten of Hearts, cell 3',
  ]);
  expect(['cell-5', 'foundation-H'].map(slot).map(labelOf)).toEqual(['cell 5, empty', 'Hearts foundation, empty']);
  expect(findAll('[data-board] [tabindex="0"]')).toHaveLength(1);
});

test('a card keeps its element through a whole game, so that it can glide', async () => {
  const { play } = await openPage();
  const elements = findAll('[data-card]');
  play(...PAR_MOVES);
  await rendered();
  expect(findAll('[data-card]').filter((element, index) => element === elements[index])).toHaveLength(52);
  expect({ ...cardNamed('KH').dataset }).toMatchObject({ pile: 'foundation-H', depth: '12' });
  expect(find('[data-board]').dataset.state).toBe('won');
  expect(announced()).toContain('You won in 14 moves.');
});

test('a screen reader’s click plays a card, and the move is announced', async () => {
  await openPage();
  await click(cardNamed('3H'));
  expect(announced()).toBe('Three of Hearts to cell 5. 3 more cards went to the foundations.');
});

test('a screen reader’s click on an empty pile puts the held card there', async () => {
  await openPage();
  cardNamed('3H').focus();
  await press(' ');
  await click(slot('cell-7'));
  expect(pileOf('3H')).toBe('cell-7');
});

test('a hint shows on the board and in words, until it is played', async () => {
  await storePar();
  const { play } = await openPage();
  play('3Hc');
  await click(action('hint'));
  expect(find('[data-board]').dataset.hint).toBe('KHc');
  expect([marked('hint'), marked('hint-target')]).toEqual([['KH'], ['cell-1']]);
  expect(status()).toContain('King of Hearts to cell 1');
  await click(action('hint'));
  expect([pileOf('KH'), find('[data-board]').dataset.hint]).toEqual(['cell-1', undefined]);
});
