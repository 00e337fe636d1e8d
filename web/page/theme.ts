import { themes } from '../formats/view.ts';

function themeOf(element: Element): number {
  return Math.max(0, themes.indexOf(element.getAttribute('theme')?.trim().toLowerCase() as 'auto'));
}

/** The page takes its theme from the element, so that the theme travels in the link like everything else. */
export function followTheme(element: Element, button?: HTMLButtonElement): void {
  const show = (): void => {
    const theme = themes[themeOf(element)];
    document.documentElement.dataset.theme = theme;
    if (button) button.title = (button.lastElementChild as Element).textContent = `Theme: ${theme}`;
  };
  button?.addEventListener('click', () =>
    element.setAttribute('theme', themes[(themeOf(element) + 1) % themes.length] ?? 'auto'),
  );
  new MutationObserver(show).observe(element, { attributeFilter: ['theme'] });
  show();
}
