import * as v from 'valibot';
import { countSchema, type Items, readStored, type Stored } from './stored';

export const SETTINGS_KEY = 'settings';

/** Each setting's values. The first is the default. */
export const SETTING_CHOICES = {
  theme: ['system', 'light', 'dark'],
  table: ['felt', 'ocean', 'plum', 'clay', 'slate'],
  level: ['any', 'easy', 'medium', 'hard'],
  speed: ['normal', 'fast', 'slow', 'off'],
  fourColour: [false, true],
  leftHanded: [false, true],
  hideTimer: [false, true],
  autoplay: [true, false],
  sounds: [false, true],
  shortcuts: [true, false],
  liveVerdict: [false, true],
  badge: [false, true],
} as const;

export type Settings = { [Name in keyof typeof SETTING_CHOICES]: (typeof SETTING_CHOICES)[Name][number] };

/** Only what the player has changed, each with its time so that devices merge setting by setting. */
export const settingChangesSchema = v.record(
  v.pipe(v.string(), v.regex(/^[a-z]\w{0,31}$/i)),
  v.object({ value: v.union([v.boolean(), v.pipe(v.string(), v.maxLength(32))]), at: countSchema }),
);
export type SettingChanges = v.InferOutput<typeof settingChangesSchema>;

export const makeSettingsRecord = (changes: SettingChanges): Items => ({ v: 1, changes });

export const readSettingsRecord = (raw: unknown): Stored<{ changes: SettingChanges }> =>
  readStored(raw, 1, v.object({ changes: settingChangesSchema }));

/** A value that this release does not know reads as the default, and stays stored. */
export function settingsOf(raw: unknown): Settings {
  const stored = readSettingsRecord(raw);
  const changes = stored.state === 'ok' ? stored.value.changes : {};
  const entries = Object.entries(SETTING_CHOICES).map(([name, choices]) => [
    name,
    choices.find((choice) => choice === changes[name]?.value) ?? choices[0],
  ]);
  return Object.fromEntries(entries) as Settings;
}

/** Stamped after the change that it replaces, so that a slow clock cannot lose it. */
export const withSetting = (
  changes: SettingChanges,
  name: string,
  value: string | boolean,
  now: number,
): SettingChanges => ({
  ...changes,
  [name]: { value, at: Math.max(now, (changes[name]?.at ?? 0) + 1) },
});
