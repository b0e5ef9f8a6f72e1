import * as v from 'valibot';
import { idSchema, randomId } from '../random-id';
import {
  clockKey,
  elapsedOf,
  gameKey,
  makeClock,
  makeGameRecord,
  offerKey,
  readClock,
  readGameRecord,
  type Slot,
} from '../saved-game';
import { readSealed, sameJson, seal } from '../sealed';
import type { Items } from '../stored';
import { makeOffer, readOfferedGame } from './offer-record';
import { factsOf, printOf, savedOf, type SharedGame } from './shared-game';
import { nextVersion, versionSchema } from './version';

export const versionKey = (slot: Slot): string => `version:${slot}`;

export const slotKeys = (slot: Slot): string[] => [gameKey(slot), clockKey(slot), versionKey(slot), offerKey(slot)];

/** Tabs know nothing of versions: a game whose print is no longer this one has changed. */
const versionRecordSchema = v.object({ device: idSchema, print: v.string(), version: versionSchema });

export interface SlotState {
  /** Null while there is nothing to tell other devices: no game, or only the untouched deals of a new installation. */
  readonly mine: SharedGame | null;
  readonly offered: SharedGame | null;
}

export interface OpenSlot extends SlotState {
  /** The items that store a changed state: none if nothing changed. A settled offer is written as null. */
  save(changed: SlotState): Items;
}

/** Null if the slot is not ours to change: a tab deals with a corrupt game, and a later release's data stays. */
export function openSlot(stored: Items, slot: Slot): OpenSlot | null {
  const record = readGameRecord(stored[gameKey(slot)]);
  const noted = readSealed(stored[versionKey(slot)], versionRecordSchema);
  const states = [record, noted, readClock(stored[clockKey(slot)]), readSealed(stored[offerKey(slot)], v.unknown())];
  if (record.state === 'corrupt' || states.some(({ state }) => state === 'newer')) return null;

  const last = noted.state === 'ok' ? noted.value : null;
  const device = last?.device ?? randomId();
  let mine: SharedGame | null = null;
  if (record.state === 'ok' && (last || record.value.saved.id !== null)) {
    const { saved, game } = record.value;
    const facts = factsOf({ ...saved, ms: elapsedOf(saved, stored[clockKey(slot)]) });
    const print = printOf(facts, game);
    const version = last?.print === print ? last.version : nextVersion(last?.version ?? null, device);
    mine = { version, facts, game, print };
  }

  function gameItems(changed: SharedGame): Items {
    const { id, ms, helped } = changed.facts;
    if (changed.print !== mine?.print || helped !== mine.facts.helped) {
      return { [gameKey(slot)]: makeGameRecord(randomId(), savedOf(changed)) };
    }
    return id !== null && ms > mine.facts.ms ? { [clockKey(slot)]: makeClock(id, ms) } : {};
  }

  return {
    mine,
    offered: readOfferedGame(stored[offerKey(slot)]),
    save({ mine: changed, offered }) {
      const wanted = {
        [versionKey(slot)]: changed && seal({ device, print: changed.print, version: changed.version }),
        [offerKey(slot)]: offered && makeOffer(offered),
      };
      const differing = Object.entries(wanted).filter(([key, value]) => !sameJson(stored[key] ?? null, value));
      return { ...Object.fromEntries(differing), ...(changed && gameItems(changed)) };
    },
  };
}
