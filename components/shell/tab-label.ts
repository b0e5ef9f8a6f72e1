import { i18n } from '#i18n';

const BLANK_ICON = 'data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg"/>';

let icon: HTMLLinkElement | undefined;

/** The tab's title and icon would give a covered game away. Until it is covered, the browser finds the icon itself. */
export function labelTab(isCovered: boolean): void {
  document.title = i18n.t(isCovered ? 'page.blankTitle' : 'page.title');
  if (isCovered) icon ??= document.head.appendChild(Object.assign(document.createElement('link'), { rel: 'icon' }));
  if (icon) icon.href = isCovered ? BLANK_ICON : '/icon/32.png';
}
