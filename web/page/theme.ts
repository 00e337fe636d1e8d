import { themes } from '../formats/view.ts';

/** The page takes its theme from the element, so that the theme travels in the link like everything else. */
export function followTheme(element: Element, button: HTMLButtonElement): void {
  const current = (): number => Math.max(0, themes.indexOf(element.getAttribute('theme')?.toLowerCase() as 'auto'));
  const show = (): void => {
    document.documentElement.dataset.theme = themes[current()];
    button.textContent = `Theme: ${themes[current()]}`;
  };
  button.addEventListener('click', () =>
    element.setAttribute('theme', themes[(current() + 1) % themes.length] ?? 'auto'),
  );
  new MutationObserver(show).observe(element, { attributeFilter: ['theme'] });
  show();
}
