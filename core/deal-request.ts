import { isDealNumber } from './deal';

export const MAX_NAME_LENGTH = 200;

export type DealRequest =
  | { kind: 'number'; deal: number }
  | { kind: 'name'; name: string }
  | { kind: 'refused'; reason: 'empty' | 'range' | 'tooLong' };

const LOOKS_NUMERIC = /^(?:# ?)?(?:ms ?)?(?<sign>[-+−–] ?)?(?<digits>\d[\d ,.'’_]*)$/;
/** Plain digits, or thousands grouped as any locale does it. `1.5` is neither, and is not guessed at. */
const WHOLE_NUMBER = /^(?:\d+|\d{1,3}(?:[ ,.'’_]\d{2,3})*[ ,.'’_]\d{3})$/;

/** Folds the differences that a name must not depend on. Changing this would move names to other deals. */
export const normalizeName = (text: string): string =>
  text.normalize('NFKC').toUpperCase().toLowerCase().replace(/\s+/g, ' ').trim();

/** Reads what a player typed or linked: a deal number in any usual spelling, or else a name. */
export function parseDealRequest(input: string): DealRequest {
  if (input.trim().length > MAX_NAME_LENGTH) return { kind: 'refused', reason: 'tooLong' };
  const text = normalizeName(input);
  // Calculators and chat programs paste invisible marks along with a number.
  const visible = text.replace(/\p{Cf}/gu, '').trim();
  if (visible === '') return { kind: 'refused', reason: 'empty' };

  const parts = LOOKS_NUMERIC.exec(visible)?.groups;
  if (!parts) return { kind: 'name', name: text };
  const deal = Number(parts.digits.replace(/\D/g, ''));
  const isNegative = parts.sign !== undefined && !parts.sign.startsWith('+');
  return !isNegative && WHOLE_NUMBER.test(parts.digits) && isDealNumber(deal)
    ? { kind: 'number', deal }
    : { kind: 'refused', reason: 'range' };
}
