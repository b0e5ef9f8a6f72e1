import { pip } from '../suits';
import { dot, GEM, pair, PEARL, scatter, SPARK, whole, type Part } from './pen';

// By suit: plaited, gathered up, waved and straight.
const HAIR = [
  'M50 51C63 51 68 60 67.5 72Q70 79 66.5 84Q70 89 66.5 93Q69.5 98 65.5 102Q67 107 62.5 111Q59 106 61 102Q57 97 59.5 93L57 88',
  'M50 51C61 51 66 56 67 63C74 66 74 78 67 81Q64 88 55 88',
  'M50 51C63 51 68 60 68 70C68 78 74 81 72 89C71 94 74 96 71 101C67 106 59 102 59 94L56 88',
  'M50 51C63 51 67.5 60 67.5 72C67.5 84 69 92 70 98Q65 102 59.5 99L57 88',
];

const TIARAS = [
  'M50 43Q52 50 55 49L58.5 45Q59 51 62 51L66 47.5',
  'M50 42L53.5 49L58 42.5L60 50.5L66.5 46',
  'M50 43Q54 44 54.5 48.5Q60 43.5 61.5 50.5Q63 47.5 66.5 47.5',
  'M50 41Q51 50 56 50Q62 50 66.5 44.5',
];

export const queen = (suit: number): Part[] => [
  // Gown, bodice and standing collar.
  {
    ink: whole('M58 93L72 97C82 99 86 106 86 115L87 133'),
    trim: whole('M64 100L57 133'),
    linen: pair('M56 86L77 75Q81 78 79 82Q82.5 86 79 89Q80 94 76 95L62 104'),
    gold:
      whole('M50 107Q60 107 64 99.5L66 101L58.5 133L56.5 133L62 106Q57 109.5 50 109.5') +
      pip(suit, 50, 119, 11) +
      scatter(SPARK, 70, 111) +
      'M78 118' +
      SPARK +
      'M70 126' +
      SPARK +
      'M79 107' +
      SPARK,
  },
  // Head and neck.
  {
    hair: whole(HAIR[suit]),
    skin:
      whole('M50 57.5C53 62 58 63 61.8 67C63 78 57 86.5 50 86.5') +
      whole('M50 87.7Q52.5 87.7 54.6 86C54.6 92 56 94 59.5 95.5Q60 100 63 102Q59 108 50 108'),
    gold: scatter(PEARL, 56, 95.5, 53.3, 97.6, 50, 98.4) + scatter(GEM, 62.5, 80, 50, 102),
    rose: whole('M50 80.3Q51.3 79.2 53.6 81Q52 83.3 50 83.3'),
    line: pair('M53 66.3Q56.5 64.3 60 66.4Q56.5 65.1 53 66.7', 'M59.5 69.6L61.4 69L60.4 70.4'),
  },
  {
    gold: whole(`${TIARAS[suit]}L63 58Q57 55 50 55`) + pip(suit, 50, 39, 8) + scatter(PEARL, 66.8, 45),
    rose: dot(50, 51, 1.8),
  },
];
