import { chunk, memoize } from 'es-toolkit';
import { i18n } from '#i18n';
import { aidList } from '@/components/text/aids';
import { browserLocale } from '@/components/text/language';
import type { Aid } from '@/stores/game';
import { aidsOfFinished, type FinishedGame } from '@/stores/history';
import { localDate } from '@/stores/page';
import { overParOf, resultKey } from './words';

type Cell = string | number | null;

/** What spreadsheets call true and false, in all the languages. The build fills it in. */
declare const __TRUTH_WORDS__: string[];

/** Few enough to be written without a long task. */
const ROWS_AT_A_TIME = 2_000;

/** Anything but plain words may be taken for a formula, a number or a date, and some words for a truth value. */
const isOnlyText = (name: string): boolean => !/^\P{L}|\d/u.test(name) && !__TRUTH_WORDS__.includes(name.toUpperCase());

/** A leading apostrophe makes a spreadsheet keep a cell as text. */
const asText = (name: string): string => (isOnlyText(name) ? name : `'${name}`);

/** Both separators are quoted, since an import dialog may split at either. */
const quoted = (cell: Cell): string =>
  typeof cell === 'string' && /[",;\t\r\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : String(cell ?? '');

/** The one way to write a moment that spreadsheets of every language read. */
function localMoment(seconds: number): string {
  const moment = new Date(seconds * 1000);
  const time = [moment.getHours(), moment.getMinutes(), moment.getSeconds()];
  return `${localDate(moment)} ${time.map((part) => String(part).padStart(2, '0')).join(':')}`;
}

export type Separator = ',' | ';';

/** Where the comma is the decimal mark, a spreadsheet expects semicolons. Only the browser's language is known here. */
export const usualSeparator = (language = browserLocale()): Separator =>
  (0.5).toLocaleString(language).includes(',') ? ';' : ',';

/** One game a row, with every figure a whole number. The byte order mark tells Excel that it is UTF-8. */
export async function makeCsv(games: readonly FinishedGame[], separator: Separator): Promise<Blob> {
  const lineOf = (cells: Cell[]): string => `${cells.map(quoted).join(separator)}\r\n`;
  const word = memoize((key: ReturnType<typeof resultKey> | `level.${NonNullable<FinishedGame['level']>}`) =>
    i18n.t(key),
  );
  const aidsCell = memoize((aids?: Aid[]) => (aids ? aidList(aids) || i18n.t('aid.none') : null), {
    getCacheKey: String,
  });
  const columns: [string, (game: FinishedGame) => Cell][] = [
    [i18n.t('history.date'), ({ endedAt }) => localMoment(endedAt)],
    [i18n.t('history.deal'), ({ deal }) => deal],
    [i18n.t('history.name'), ({ name }) => name && asText(name)],
    [i18n.t('action.daily'), ({ daily }) => daily?.date ?? null],
    [i18n.t('history.level'), ({ level }) => level && word(`level.${level}`)],
    [i18n.t('history.result'), (game) => word(resultKey(game))],
    [i18n.t('figure.moves'), ({ moves }) => moves],
    [i18n.t('figure.par'), ({ par }) => par],
    [i18n.t('history.overPar'), overParOf],
    [i18n.t('history.seconds'), ({ ms }) => ms && Math.floor(ms / 1000)],
    [i18n.t('aid.column'), (game) => aidsCell(aidsOfFinished(game))],
  ];
  if (games.some(({ rung }) => rung))
    columns.push([`${i18n.t('ladder.title')}: ${i18n.t('ladder.rung')}`, ({ rung }) => rung ?? null]);

  const parts: BlobPart[] = ['\uFEFF', lineOf(columns.map(([title]) => title))];
  for (const rows of chunk(games, ROWS_AT_A_TIME)) {
    const part = new Blob([rows.map((game) => lineOf(columns.map(([, cellOf]) => cellOf(game)))).join('')]);
    // Reading it back lets the page breathe. A timer would too, but crawls once the tab is hidden.
    parts.push(await part.arrayBuffer());
  }
  return new Blob(parts, { type: 'text/csv;charset=utf-8' });
}
