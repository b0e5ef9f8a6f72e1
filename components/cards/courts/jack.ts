import { pip } from '../suits';
import { dot, pair, PEARL, scatter, whole, type Part } from './pen';

// By suit: cropped, turned under, curled and flicked out.
const HAIR = [
  'M63 56Q68 66 65.5 76Q63 84 55 88',
  'M63 56C68 64 70 76 68 83Q65 89 55 88',
  'M63 56Q69 61 67 67Q72 72 68 77Q71 84 64 86Q61 89 55 88',
  'M63 56C68 64 65 76 71 82Q66 89 55 88',
];

const BERET: Part = {
  ink: 'M37 58C26 55 29 44 44 42C58 40 72 44 70 51Q69 55 63 57Z',
  gold: 'M36 56Q50 51.5 64 54.5L64 58Q50 55 36.5 59.5Z',
};

const TALL_CAP: Part = {
  ink: 'M36 56C35 45 41 38 50 38C59 38 64 45 64 56Z',
  gold: 'M33 52Q50 55 67 49L64 58Q50 56.5 36 59.5Z',
};

const PLUME: Part = {
  trim: 'M59 53C59 40 70 32 84 36Q82 40 78 41L80.5 42Q77 46 72.5 46L74 47.5Q68 52 59 53Z',
  gold: 'M60 52Q67 40 79 37.5Q68 41.5 61.5 53Z' + dot(60, 54, 3),
  rose: dot(60, 54, 1.5),
};

export const jack = (suit: number): Part[] => [
  // Doublet, tabard and collar.
  {
    ink: whole('M57 90L70 95C82 95 87 103 86.5 113L87 133'),
    trim: whole('M57 90L68 94.3L64 133'),
    linen: pair(
      'M56 87.5L64 92.5L58 102L50 95.5',
      'M73.5 99Q78.5 104 76 113Q73.5 106 73.5 99',
      'M78.5 100Q84 105 82 113Q80 106 78.5 100',
    ),
    gold:
      pair('M67 94L69.5 95L65.5 133L63 133') +
      whole('M63.8 125.5L63.5 128') +
      pip(suit, 50, 115, 14) +
      scatter(PEARL, 50, 100, 50, 104.2),
  },
  // Head and neck.
  {
    hair: whole(HAIR[suit]),
    skin:
      'M37.8 67Q42 64 43 60.5Q51 64 58.5 61Q60 65 62.2 67C63 80 57 86.8 50 86.8C43 86.8 37 80 37.8 67Z' +
      whole('M50 88Q53 88 55.5 86L55.8 91L50 96'),
    rose: whole('M50 81L53.2 80.8Q52 83 50 83'),
    line: pair('M52.7 66Q57 64 60.6 66.2Q57 65.3 52.8 67') + whole('M50 80.7L54.2 80.3Q52 81.5 50 81.4'),
  },
  suit % 3 ? BERET : TALL_CAP,
  PLUME,
];
