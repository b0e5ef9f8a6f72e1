import { mergeMaps } from '../lists';
import type { SettingChanges } from '../settings';

type Change = SettingChanges[string];

const later = (a: Change, b: Change): Change =>
  a.at > b.at || (a.at === b.at && JSON.stringify(a.value) > JSON.stringify(b.value)) ? a : b;

/** Setting by setting, so that a theme chosen on one device and a table on another both hold. */
export const mergeSettings = (a: SettingChanges, b: SettingChanges): SettingChanges =>
  Object.fromEntries(mergeMaps(new Map(Object.entries(a)), new Map(Object.entries(b)), later));
