const pad = (value: number, length: number): string => String(value).padStart(length, '0');

/** The date on the player's calendar, as `YYYY-MM-DD`. */
export const localDate = (now: Date): string =>
  `${pad(now.getFullYear(), 4)}-${pad(now.getMonth() + 1, 2)}-${pad(now.getDate(), 2)}`;

/** Counts in UTC, where daylight saving makes no day longer or shorter. */
export const addDays = (date: string, days: number): string =>
  new Date(Date.parse(date) + days * 86_400_000).toISOString().slice(0, 10);
