// What the build has made of locales/. See scripts/languages/.
import type { Catalogue } from './catalogue';
import type { Listed } from './language-choice';

declare const __LANGUAGES__: Listed[];

export const LANGUAGES = __LANGUAGES__;

/** A file of the package. As a module it would be packed twice, since each page is built alone. */
export const loadCatalogue = async (tag: string): Promise<Catalogue> => (await fetch(`/words/${tag}.json`)).json();
