import * as v from 'valibot';
import { compareText, mergeMaps } from '../lists';
import { idSchema } from '../random-id';
import { countSchema } from '../stored';

const changeSchema = v.tuple([idSchema, countSchema]);

/** A device, and a number higher than any that it had seen. */
type Change = v.InferOutput<typeof changeSchema>;

/** Bounds a sync item. A device that has dropped off the list costs at worst one needless question. */
const MAX_DEVICES = 32;

export const versionSchema = v.object({
  /** The change that made this state of the game. */
  change: changeSchema,
  /** Each device's latest change that this state builds on, or has been chosen over. */
  seen: v.pipe(v.array(changeSchema), v.maxLength(MAX_DEVICES)),
});
export type Version = v.InferOutput<typeof versionSchema>;

export const hasSeen = ({ seen }: Version, { change: [device, count] }: Version): boolean =>
  seen.some(([other, latest]) => other === device && latest >= count);

function versionOf(change: Change, seen: Map<string, number>, needed: string[]): Version {
  const isNeeded = (device: string): number => Number(needed.includes(device));
  const kept = [...seen]
    .sort((a, b) => isNeeded(b[0]) - isNeeded(a[0]) || b[1] - a[1] || compareText(a[0], b[0]))
    .slice(0, MAX_DEVICES);
  return { change, seen: kept.sort(([a], [b]) => compareText(a, b)) };
}

export function nextVersion(previous: Version | null, device: string): Version {
  const seen = new Map(previous?.seen);
  const count = Math.min(Math.max(0, ...seen.values()) + 1, Number.MAX_SAFE_INTEGER);
  return versionOf([device, count], seen.set(device, count), [device]);
}

/** `kept` is still the same change, so a device that has moved on from it meanwhile meets no conflict. */
export function chosenOver(kept: Version, dropped: Version): Version {
  const seen = [kept.seen, dropped.seen, [kept.change], [dropped.change]]
    .map((changes) => new Map(changes))
    .reduce((a, b) => mergeMaps(a, b, Math.max));
  return versionOf(kept.change, seen, [kept.change[0], dropped.change[0]]);
}
