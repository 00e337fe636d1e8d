import type { NQueensElement } from '../element/public.ts';
import { themes } from '../formats/view.ts';
import { habits } from './habits.ts';

function themeOf(element: NQueensElement): string {
  return element.settings.theme ?? 'auto';
}

function watchTheme(element: NQueensElement, show: (theme: string) => void): void {
  element.addEventListener('nq-change', () => show(themeOf(element)));
  show(themeOf(element));
}

/** The page takes its theme from the element, so that the theme travels in the link like everything else. */
export function followTheme(element: NQueensElement): void {
  watchTheme(element, (theme) => document.documentElement.setAttribute('data-theme', theme));
}

export function offerThemes(element: NQueensElement, button: HTMLButtonElement): void {
  watchTheme(element, (theme) => {
    button.title = button.ariaLabel = `Theme: ${theme}`;
  });
  button.addEventListener('click', () => {
    element.theme = themes[themes.indexOf(themeOf(element) as 'auto') + 1] ?? 'auto';
    habits.write('theme', element.theme);
  });
}
