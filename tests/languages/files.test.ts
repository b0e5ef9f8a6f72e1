import { describe, expect, test } from 'vitest';
import { faultsOf } from '@/scripts/languages/check';
import { languageTags, parseLanguage, readLanguage } from '@/scripts/languages/file';

const english = readLanguage('en');
const files = languageTags().map(readLanguage);

test.each(files)('$tag has every key, placeholder and plural form, and fits the stores', (file) => {
  expect(faultsOf(file, english)).toEqual([]);
});

test('no two languages share a name, a tag or a folder', () => {
  const claims = files.flatMap(({ tag, language: { name, serves, folders } }) => [
    ...[name, tag, ...serves],
    ...folders.map((folder) => `_locales/${folder}`),
  ]);
  expect(claims).toEqual([...new Set(claims)]);
});

test('the ladder’s best run and the best streak, which show together, never share a caption', () => {
  const alike = files.filter(({ messages }) => messages['ladder.bestRun'] === messages['stats.bestStreak']);
  expect(alike.map(({ tag }) => tag)).toEqual([]);
});

test('no English message puts a plain number before a plural noun', () => {
  const glued = Object.entries(english.messages).filter(([, text]) =>
    /\{(?!card|needed)\w+(, number)?\} [a-z]+s\b/.test(text),
  );
  expect(glued.filter(([, text]) => !/\} (?:is|has) /.test(text))).toEqual([]);
});

describe('the check', () => {
  const faultsWith = (messages, tag = 'en') =>
    faultsOf({ ...english, tag, messages: { ...english.messages, ...messages } }, english);

  test.each([
    ['say.move', '{card} moves.', 'lacks {pile}'],
    ['say.move', '{card} to {pile} {now}.', 'has {now}, which English has not'],
    ['say.move', "l'{card} to {pile}.", 'lacks {card}'],
    ['say.move', '{card to {pile}.', 'is not ICU MessageFormat'],
    ['say.move', '{card_acc} to {pile}.', 'no name has the form "acc"'],
    ['say.move', '\u200f{card} to {pile}.', 'has an invisible direction mark'],
    ['say.deal', '{deal, plural, one {#} other {#}}', '{deal} is not a number'],
    ['say.won', 'Won in {count} moves.', '{count} must be a plural'],
    ['say.won', '{count, plural, other {# moves}}', 'the plural of {count} needs exactly: one, other'],
    ['say.won', '{count, plural, one {a move} other {moves}}', 'the form "other" is for several numbers'],
    ['offer.summary', '{count, plural, one {# move} other {{deal}, # moves}}', 'a form lacks {deal}'],
    ['share.challenge', '{count, plural, one {one move?} other {# moves?}}', 'for 1, the first digits'],
    ['say.more', 'More', 'is not in English'],
  ])('of %s as %j says: %s', (key, message, fault) => {
    expect(faultsWith({ [key]: message })).toContainEqual(expect.stringContaining(`${key}: ${fault}`));
  });

  test('asks for the plural forms of the file’s own language', () => {
    expect(faultsWith({}, 'ru')).toContainEqual(expect.stringMatching(/^say.won: .*(?=.*few)(?=.*many)/));
  });

  test('names the file and the place of a fault in its shape', () => {
    expect(() => parseLanguage('it', 'say:\n  move: {card}\n')).toThrow(/locales\/it.yml[^]*say.move/);
  });
});
