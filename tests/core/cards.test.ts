import { expect, test } from 'vitest';
import { DECK, makeCard, parentOf, parseCard } from '@/core/cards';
import { card } from '../support/positions';

test('the deck runs AC AD AH AS 2C to KS', () => {
  expect(DECK.map(makeCard)).toEqual([...'A23456789TJQK'].flatMap((rank) => [...'CDHS'].map((suit) => rank + suit)));
});

test('every card reads back from its name', () => {
  expect(DECK.map(makeCard).map(parseCard)).toEqual(DECK);
});

test.each(['th', '10H', '10h'])('%s is the Ten of Hearts', (text) => {
  expect(makeCard(parseCard(text))).toBe('TH');
});

test.each(['', 'T', '10', '1H', '11H', 'HT', 'TX', 'THH', ' TH', 'ß'])('"%s" is no card', (text) => {
  expect(parseCard(text)).toBeNull();
});

test('a card goes on the next higher of its suit, and a King on none', () => {
  expect(['AS', 'QH', 'KC'].map(card).map(parentOf)).toEqual([card('2S'), card('KH'), null]);
});
