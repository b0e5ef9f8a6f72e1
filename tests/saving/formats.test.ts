import { describe, expect, test } from 'vitest';
import { positionOf } from '@/core/game';
import { deviceOf } from '@/progress/device';
import { elapsedOf, readGameRecord } from '@/progress/saved-game';
import { makeSettingsRecord, settingsOf, withSetting } from '@/progress/settings';
import { namesIn } from '../support/positions';

// The values here are as version 1 wrote them, and every later release must still read them.

const saved = {
  id: 'aB3-x_9Z',
  deal: 2,
  line: 'ADf 3Hc7+ 7Dt6',
  cursor: 2,
  ms: 8000,
  helped: true,
  won: false,
  lastWon: 200,
  daily: { date: '2026-03-10', late: false },
};

test('a version 1 game opens whole', () => {
  const { value } = readGameRecord({ v: 1, rev: 'Qw3_e-Rt.3', saved });
  expect(value.saved).toEqual(saved);
  expect(value.game.steps).toHaveLength(3);
  expect(namesIn(positionOf(value.game), 'cell-7')).toBe('3H');
  expect(positionOf(value.game).foundations).toEqual([0, 1, 1, 1]);
});

test.each([
  ['adds the time since the last move', { v: 1, id: saved.id, ms: 9500 }, 9500],
  ['never takes time away', { v: 1, id: saved.id, ms: 100 }, 8000],
  ['of another game is ignored', { v: 1, id: 'game-two', ms: 9500 }, 8000],
  ['that is corrupt is ignored', { v: 1, id: saved.id, ms: 'long' }, 8000],
])('a stored clock %s', (_, clock, ms) => {
  expect(elapsedOf(saved, clock)).toBe(ms);
});

describe('settings', () => {
  test.each([undefined, null, 'garbage', { v: 2 }])('are the defaults when %j is stored', (raw) => {
    expect(settingsOf(raw)).toMatchObject({ theme: 'system', autoplay: true, sounds: false, liveVerdict: false });
  });

  test('of version 1 are read, and an unknown value costs only itself', () => {
    const changes = {
      autoplay: { value: false, at: 5 },
      theme: { value: 'sepia', at: 5 },
      later: { value: true, at: 5 },
    };
    expect(settingsOf({ v: 1, changes })).toEqual({ ...settingsOf(undefined), autoplay: false });
  });

  test('take a change as the latest though the clock has gone back', () => {
    const changes = withSetting(withSetting({}, 'theme', 'dark', 5000), 'theme', 'light', 10);
    expect(changes.theme.at).toBeGreaterThan(5000);
    expect(settingsOf(makeSettingsRecord(changes)).theme).toBe('light');
  });
});

test('a version 1 device record is read, and an unreadable one shows the regular game', () => {
  const device = { slot: 'daily', covered: true, tipsSeen: 2 };
  expect(deviceOf({ v: 1, ...device })).toEqual(device);
  expect(deviceOf({ v: 1, ...device, slot: 'weekly' })).toEqual({ slot: 'regular', covered: false, tipsSeen: 0 });
});
