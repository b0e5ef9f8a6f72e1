import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DECK } from '@/core/cards';
import { dealPosition } from '@/core/deal';
import { cardsIn, PILES } from '@/core/position';
import { makePosition, parsePosition, PositionError } from '@/core/position-text';
import { randomGames } from '@/tests/support/games';
import { referencePositions } from '@/tests/support/positions';

const DEAL = dealPosition(1);
const TEXT =
  'Foundations: C-0 D-0 H-0 S-0|Freecells: 6S 9C 2H 6H|: JD KD 2S 4C 3S 6D|: 2D KC KS 5C TD 8S|: 9H 9S 9D TS 4S 8D|' +
  ': JC 5S QD QH TH QS|: 5D AD JS 4H 8H 6C|: 7H QC AS AC 2C 3D|: 7C KH AH 4D JH 8C|: 5H 3H 3C 7S 7D TC';

test('a position is written as Freecell Solver writes it', () => {
  expect(makePosition(DEAL)).toBe(TEXT);
  expect(makePosition(DEAL, '\n')).toBe(TEXT.replaceAll('|', '\n'));
});

test.each([
  ['as written', TEXT],
  ['line ends', `${TEXT.replaceAll('|', '\n')}\n`],
  ['a byte order mark and CRLF', `\uFEFF${TEXT.replaceAll('|', '\r\n')}\r\n\r\n`],
  ['tabs and spare spaces', TEXT.replaceAll(' ', ' \t').replaceAll('|', ' | ')],
  ['10 for T', TEXT.replace(/\bT(?=[CDHS])/g, '10')],
  ['lower case', TEXT.toLowerCase()],
  ['short labels', TEXT.replace('Foundations', 'Founds').replace('Freecells', 'FC')],
  ['no Foundations line', TEXT.slice(TEXT.indexOf('|') + 1)],
  ['an empty Foundations line', TEXT.replace(' C-0 D-0 H-0 S-0', '')],
  ['columns without colons', TEXT.replaceAll('|: ', '|')],
  ['dashes for empty cells', TEXT.replace('6H|', '6H - - - -|')],
])('reads %s', (_, text) => {
  expect(parsePosition(text)).toEqual(DEAL);
});

test("keeps PySolFC's gaps between cells", () => {
  const [a, b, c, d] = DEAL.cells;
  expect(parsePosition(TEXT.replace('6S 9C 2H 6H', '6S - 9C - 2H - 6H -')).cells).toEqual([
    a,
    null,
    b,
    null,
    c,
    null,
    d,
    null,
  ]);
});

test('reads foundations in any order, and takes missing lines as empty', () => {
  expect(parsePosition('Foundations: h-k S-Q D-10 C-K|: KS JD|:|: QD KD')).toEqual({
    foundations: [13, 10, 13, 12],
    cells: Array(8).fill(null),
    columns: [[51, 41], [], [45, 49], [], [], [], [], []],
  });
});

test.each([
  [TEXT.replace('JD', 'KD'), 'Duplicate card KD. Missing card JD'],
  [TEXT.replace(' 7D TC', ''), 'Missing cards 7D TC'],
  [TEXT.replace('H-0', 'H-2'), 'Duplicate cards AH 2H'],
  [TEXT.replace('JD', '1D'), 'Unknown card "1D"'],
  [TEXT.replace('H-0', 'H-14'), 'Unknown foundation "H-14"'],
  [TEXT.replace('H-0', 'C-0'), 'Duplicate foundation C'],
  [TEXT.replace('6H|', '6H - - - - -|'), 'Too many cells: 9'],
  [`${TEXT}|:`, 'Too many columns: 9'],
  [`${TEXT}|FC:`, 'More than one Freecells line'],
  [TEXT + ' '.repeat(5_000), 'Too long'],
  [' | ', 'empty'],
])('refusal %# names its cause', (text, message) => {
  expect(() => parsePosition(text)).toThrow(message);
});

test('every position survives writing and reading', () => {
  for (const { position } of referencePositions('positions.tsv'))
    expect(parsePosition(makePosition(position))).toEqual(position);
  fc.assert(
    fc.property(randomGames, ({ positions }) => {
      expect(parsePosition(makePosition(positions.at(-1)))).toEqual(positions.at(-1));
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('damaged text gives a whole deck or a PositionError, and nothing else', () => {
  const scraps = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 3 }),
    fc.constantFrom('|', ':', '-', ' ', '10', 'KS', 'FC:', 'H-K', '\n'),
  );
  const edits = fc.array(fc.tuple(fc.nat(TEXT.length), fc.nat(4), scraps), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(edits, (changes) => {
      const text = changes.reduce((old, [at, cut, scrap]) => old.slice(0, at) + scrap + old.slice(at + cut), TEXT);
      let position;
      try {
        position = parsePosition(text);
      } catch (error) {
        return error instanceof PositionError;
      }
      expect([position.cells.length, position.columns.length]).toEqual([8, 8]);
      expect(PILES.flatMap((pile) => cardsIn(position, pile)).sort((a, b) => a - b)).toEqual(DECK);
    }),
    { seed: 1, numRuns: 3_000 },
  );
});
