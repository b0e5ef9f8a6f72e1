import { statesOf } from '../results/dailies';
import { gameFiguresOf } from '../results/statistics';
import { openBook } from '../results/storage';
import { gameKey, offerKey, SLOTS } from '../saved-game';
import { type Settings, SETTINGS_KEY, settingsOf } from '../settings';
import type { Items } from '../stored';

/** What an import would add. `games` counts those that it would open, or offer beside the one in progress. */
export interface BackupPreview {
  played: number;
  won: number;
  dailies: number;
  games: number;
  settings: number;
}

export function previewChanges(stored: Items, changes: Items): BackupPreview {
  const states = [stored, { ...stored, ...changes }];
  const ledgers = states.map((items) => openBook(items).book.ledger);
  const [figures, newFigures] = ledgers.map(gameFiguresOf);
  const [dailies, newDailies] = ledgers.map((ledger) => statesOf(ledger.dailies));
  const [settings, newSettings] = states.map((items) => settingsOf(items[SETTINGS_KEY]));
  return {
    played: Math.max(0, newFigures.played - figures.played),
    won: Math.max(0, newFigures.won - figures.won),
    dailies: [...newDailies].filter(([date, state]) => dailies.get(date) !== state).length,
    games: SLOTS.filter((slot) => changes[gameKey(slot)] ?? changes[offerKey(slot)]).length,
    settings: (Object.keys(settings) as (keyof Settings)[]).filter((name) => settings[name] !== newSettings[name])
      .length,
  };
}
