import * as v from 'valibot';
import { SLOTS } from './saved-game';
import { countSchema, type Items, readStored, type Stored } from './stored';

export const DEVICE_KEY = 'device';

/** Choices that all tabs of this browser share, and that never sync. */
const deviceSchema = v.object({ slot: v.picklist(SLOTS), covered: v.boolean(), tipsSeen: countSchema });
export type Device = v.InferOutput<typeof deviceSchema>;

export const makeDeviceRecord = (device: Device): Items => ({ v: 1, ...device });

export const readDeviceRecord = (raw: unknown): Stored<Device> => readStored(raw, 1, deviceSchema);

export function deviceOf(raw: unknown): Device {
  const stored = readDeviceRecord(raw);
  return stored.state === 'ok' ? stored.value : { slot: 'regular', covered: false, tipsSeen: 0 };
}
