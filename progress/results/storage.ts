import * as v from 'valibot';
import { idSchema, randomId } from '../random-id';
import { readSealed, sameJson, seal } from '../sealed';
import { type Items, setAside } from '../stored';
import type { Book } from './book';
import { ledgerSchema, makeLedger } from './format';
import { EMPTY_LEDGER, markDuplicates, mergeLedgers } from './ledger';

const MAIN_KEY = 'results';

/** Takes the place of the main key while that holds a later release's data. */
const SPARE_KEY = 'results-spare';

export const RESULT_KEYS: string[] = [MAIN_KEY, SPARE_KEY];

/** The installation id lives with the ledger: if one is lost, so is the other, and no place in a log is used twice. */
const storedBookSchema = v.object({ installation: idSchema, ledger: ledgerSchema, afterDamage: v.boolean() });

export interface OpenBook {
  book: Book;
  problem: 'newer' | 'corrupt' | null;
  /** The items that store a changed book: none if nothing changed. `dismiss` ends the notice of earlier damage. */
  save(changed: Book, now: number, options?: { dismiss: boolean }): Items;
}

export function openBook(stored: Items): OpenBook {
  const [main, spare] = RESULT_KEYS.map((key) => readSealed(stored[key], storedBookSchema));
  const [key, found] = main.state === 'newer' ? [SPARE_KEY, spare] : [MAIN_KEY, main];
  const { afterDamage, ...book } =
    found.state === 'ok' ? found.value : { installation: randomId(), ledger: EMPTY_LEDGER, afterDamage: false };
  if (found === main && spare.state === 'ok')
    book.ledger = markDuplicates(mergeLedgers(book.ledger, spare.value.ledger));
  const unreadable = found.state === 'corrupt' || found.state === 'newer';

  return {
    book,
    problem: main.state === 'newer' ? 'newer' : unreadable || afterDamage ? 'corrupt' : null,
    save({ installation, ledger }, now, options) {
      if (found.state !== 'ok' && ledger.logs.size + ledger.dailies.size === 0 && !options?.dismiss) return {};
      const value = seal({
        installation,
        ledger: makeLedger(ledger),
        afterDamage: unreadable || (afterDamage && !options?.dismiss),
      });
      if (sameJson(value, found.state === 'ok' ? stored[key] : null)) return {};
      return { ...(unreadable && setAside(key, stored[key], now)), [key]: value };
    },
  };
}
