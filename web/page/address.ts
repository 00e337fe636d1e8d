// Keeps the address bar and the element in step. Only the page does this: an embedded element leaves its host's alone.

import type { NQueensElement } from '../element/public.ts';
import { writeAttributes } from '../element/reflection.ts';
import { readLink, writeLink } from '../formats/link.ts';
import { defaultView, languages, type Settings, themes } from '../formats/view.ts';
import { habits } from './habits.ts';
import { HistoryWriter } from './history.ts';
import { linkWith } from './share/snippets.ts';

/**
 * The view as the page passes it on. A lesson always names its language, which decides how rows are numbered, so that a
 * class sees the teacher's numbers. Outside Learn, the language is only the reader's own habit.
 */
export function settingsOf({ settings }: NQueensElement): Settings {
  const { language = defaultView.language, ...others } = settings;
  return others.mode === 'learn' ? { ...settings, language } : others;
}

function looksOf(element: NQueensElement): Settings {
  const { theme, language } = settingsOf(element);
  return { theme, language };
}

export function followAddress(element: NQueensElement, notice: HTMLElement): void {
  const writer = new HistoryWriter();
  let isArriving = false;
  let language: string | undefined;

  const currentLink = (): string => {
    const settings = settingsOf(element);
    const link = linkWith(location.href, settings);
    notice.textContent = link ? '' : 'This board is too large for a link. Export it to keep or share it.';
    return link ?? writeLink(location.href, { n: settings.n, mode: settings.mode ?? 'solve' });
  };

  /** Back and Forward move between boards, and leave the theme and the language as the reader has them. */
  const arrive = (wasSeen: boolean): void => {
    const linked = readLink(location);
    const usual = {
      language: languages.find((each) => each === habits.read('language')),
      theme: themes.find((each) => each === habits.read('theme')),
    };
    const kept = wasSeen && { theme: element.settings.theme, language: element.settings.language };
    isArriving = true;
    writeAttributes(element, { ...usual, ...linked, ...kept });
    // This makes the element read its attributes, and so fire nq-change, at once.
    language = element.settings.language;
    isArriving = false;
    notice.textContent = '';
    // Not the view's link: that would put the stand-in for a bad value into the entry.
    if (wasSeen) writer.replace(writeLink(location.href, { ...linked, ...looksOf(element) }));
  };

  element.addEventListener('nq-change', ({ detail: { settings, replace } }) => {
    if (isArriving) return;
    if (settings.language !== language) habits.write('language', element.language);
    language = settings.language;
    if (replace) writer.replace(currentLink());
    else writer.push(currentLink());
  });
  writer.onArrival(arrive);
  arrive(false);
}
