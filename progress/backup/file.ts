import * as v from 'valibot';
import { ledgerSchema, makeLedger } from '../results/format';
import { SLOTS, type Slot } from '../saved-game';
import { readSealed, seal } from '../sealed';
import { settingChangesSchema } from '../settings';
import type { Items } from '../stored';
import type { Progress } from '../sync/merge';
import { belongsIn, makeSharedGame, type SharedGame, sharedGameSchema } from '../sync/shared-game';
import type { BackupRefusal } from './refusal';

export type Backup = Progress;

const FORMAT = 'eight-off-backup';

export function makeBackupObject({ ledger, games, settings }: Backup): Items {
  const packedGames = SLOTS.map((slot) => [slot, games[slot] && makeSharedGame(games[slot])]);
  return { format: FORMAT, ...seal({ ledger: makeLedger(ledger), games: Object.fromEntries(packedGames), settings }) };
}

const slotSchema = (slot: Slot): v.GenericSchema<unknown, SharedGame | null> =>
  v.nullable(
    v.pipe(
      sharedGameSchema,
      v.check((shared) => belongsIn(slot, shared)),
    ),
  );

const backupSchema = v.object({
  ledger: ledgerSchema,
  games: v.object({ regular: slotSchema('regular'), daily: slotSchema('daily') }),
  settings: settingChangesSchema,
});

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** No text in a backup holds a space or a `>`, so whatever a mail program has wrapped and quoted can be joined again. */
const unwrap = (text: string): string => text.replace(/[\s>]/g, '');

/** Parts by which a piece of a backup is known. */
const SIGNS = [`"${FORMAT}"`, '"ledger":{"', '"games":{"daily":', '"games":{"regular":'];

function whyUnparsable(json: string): BackupRefusal {
  const isOurs = `{"format":"${FORMAT}"`.startsWith(json) || SIGNS.some((sign) => json.includes(sign));
  if (!isOurs) return 'foreign';
  return json.split('{').length === json.split('}').length ? 'damaged' : 'truncated';
}

export function parseBackupJson(text: string): Backup | BackupRefusal {
  const json = unwrap(text);
  // The last try leaves out what stands around the backup: a greeting, a signature, the fence of a chat message.
  const raw = parseJson(text) ?? parseJson(json.slice(json.indexOf('{'), json.lastIndexOf('}') + 1));
  if (raw === undefined) return whyUnparsable(json);
  if ((raw as Items | null)?.format !== FORMAT) return 'foreign';
  const stored = readSealed(raw, backupSchema);
  return stored.state === 'ok' ? stored.value : stored.state === 'newer' ? 'newer' : 'damaged';
}
