import { mapValues, uniq } from 'es-toolkit';
import type { Listed } from '../../components/text/language-choice';
import { languageTags, readLanguage } from './file.ts';

interface Week {
  firstDay: number;
}

function firstWeekdays(): Record<string, number> {
  const letters = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
  const days = letters
    .flatMap((first) => letters.map((second) => first + second))
    .map((region): [string, number] => {
      // Node 24 has made a method of the property.
      const locale: Intl.Locale & { getWeekInfo?(): Week; weekInfo?: Week } = new Intl.Locale('und', { region });
      return [region, (locale.getWeekInfo?.() ?? locale.weekInfo)!.firstDay];
    });
  return Object.fromEntries(days.filter(([, day]) => day !== 1));
}

/** The constants that the pages declare, for Vite's `define`. */
export function languageConstants(): Record<string, string> {
  const files = languageTags().map(readLanguage);
  const listed = files.map(({ tag, language: { name, serves } }): Listed => ({ tag, name, serves }));
  const constants = {
    // Unicode's own order, which keeps the names of each script together.
    __LANGUAGES__: listed.sort((a, b) => a.name.localeCompare(b.name, 'en')),
    __TRUTH_WORDS__: uniq(files.flatMap(({ language }) => language.truthWords.map((word) => word.toUpperCase()))),
    __FIRST_WEEKDAYS__: firstWeekdays(),
  };
  return mapValues(constants, (value) => JSON.stringify(value));
}
