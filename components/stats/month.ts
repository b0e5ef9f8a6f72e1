import { addDays } from '@/stores/page';

/** By region, where the week does not start on Monday. It comes from the build's Intl, because Firefox's lacks it. */
declare const __FIRST_WEEKDAYS__: Record<string, number | undefined>;

/** A month is `YYYY-MM`. */
export const monthOf = (date: string): string => date.slice(0, 7);

export const monthAfter = (month: string, step: 1 | -1): string => monthOf(addDays(`${month}-15`, 30 * step));

/** From 1 for Monday to 7 for Sunday, as Intl counts. */
export const firstWeekday = (locale: string): number =>
  __FIRST_WEEKDAYS__[new Intl.Locale(locale).maximize().region ?? ''] ?? 1;

/** Some date that falls on a weekday, from 0 for Sunday, to get the day's name from. */
export const dateOnWeekday = (weekday: number): string => addDays('2023-01-01', weekday);

/** Whole weeks that cover a month. The first and last may reach into its neighbours. */
export function weeksOf(month: string, firstDay: number): string[][] {
  const lead = (new Date(`${month}-01`).getUTCDay() - firstDay + 7) % 7;
  const weeks = Array.from({ length: 6 }, (_, week) =>
    Array.from({ length: 7 }, (_, day) => addDays(`${month}-01`, week * 7 + day - lead)),
  );
  return weeks.filter((week) => week.some((date) => monthOf(date) === month));
}
