import { loadDealing } from '@/components/shell/commands';
import { type DialogName, usePage } from '@/stores/page';
import { routes } from '@/stores/routes';

/** Loads a mode's code when it is first opened. */
const mode =
  <Args extends unknown[]>(load: () => Promise<{ open(...args: Args): unknown }>) =>
  async (...args: Args): Promise<void> =>
    void (await (await load()).open(...args));

/** A link opens each of these by its name, as `#puzzle` does. */
const LINKED_MODES = {
  ladder: mode(() => import('@/coach/ladder/session')),
  puzzle: mode(() => import('@/coach/puzzle/session')),
  'puzzle-run': mode(() => import('@/coach/puzzle-run/session')),
};

const MODES = {
  ...LINKED_MODES,
  link: followLink,
  lesson: mode(() => import('@/coach/lesson/session')),
  parLine: mode(() => import('@/coach/par-line/session')),
  review: mode(() => import('@/coach/review/session')),
};

type Modes = typeof MODES;
declare module '@/stores/routes' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface Routes extends Modes {}
}
Object.assign(routes, MODES);

const DIALOG_LINKS: Record<string, DialogName | undefined> = {
  '#links': 'linkEditor',
  '#sync': 'sync',
  '#settings': 'settings',
  '#statistics': 'statistics',
  '#backup': 'backup',
};

/** Opens what the part of the address from `#` on names. */
export async function followLink(hash: string): Promise<void> {
  const page = usePage();
  page.refreshToday();
  page.dialog = DIALOG_LINKS[hash] ?? null;
  page.question = null;
  const named = Object.entries(LINKED_MODES).find(([name]) => hash === `#${name}`);
  if (named) return named[1]();
  const { linkValue, parseLink } = await import('@/core/link');
  const link = parseLink(hash);
  if (link?.kind === 'deal') (await loadDealing()).dealRequested(link.request, linkValue(hash));
  else if (link?.kind === 'daily') await (await loadDealing()).openDate(link.date);
  else if (link?.kind === 'history') void (await loadDealing()).openHistory(link.game);
  else if (link?.kind === 'puzzle') await MODES.puzzle(link.number ?? undefined);
  else if (hash.startsWith('#daily=')) page.notice = { kind: 'badDate' };
}
