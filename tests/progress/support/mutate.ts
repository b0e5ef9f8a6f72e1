import type { Dice } from './samples';

const ODD_VALUES = [
  ...[null, true, 0, 1, 2, -1, 0.5, 1e300, Number.MAX_SAFE_INTEGER],
  ...['', 'A', '_________f', '__________', 'toString', '<script>', '9999-02-31', '\uD800', 'A'.repeat(3000)],
  ...[[], [[]], [null], {}, { v: 1 }, JSON.parse('{"__proto__":{"value":true,"at":1}}')],
];
const CHARACTERS = [...'ABCDfg_-09 +"{}[],:\\\0é'];

export function mutateText(text: string, dice: Dice): string {
  const at = dice.below(text.length + 1);
  const inserted = dice.pick(['', dice.pick(CHARACTERS), dice.pick(CHARACTERS), '_'.repeat(9), text.slice(at, at + 9)]);
  return text.slice(0, at) + inserted + text.slice(at + dice.pick([0, 1, 1, 1, 8, text.length]));
}

/** A copy of a JSON value with one part changed, dropped or doubled. */
export function mutate(value: unknown, dice: Dice): unknown {
  if (dice.chance(0.08)) return dice.pick(ODD_VALUES);
  if (typeof value === 'string') return mutateText(value, dice);
  if (typeof value === 'number') return dice.pick([value + 1, value - 1, value * 1000, Number.MAX_SAFE_INTEGER]);
  if (typeof value !== 'object' || value === null || Object.keys(value).length === 0) return dice.pick(ODD_VALUES);
  const entries = Object.entries(value);
  const index = dice.below(entries.length);
  const [key, item] = entries[index];
  if (dice.chance(0.05)) entries.splice(index, 1);
  else if (dice.chance(0.05)) entries.push([mutateText(key, dice), item]);
  else entries[index] = [key, mutate(item, dice)];
  return Array.isArray(value) ? entries.map(([, each]) => each) : Object.fromEntries(entries);
}
