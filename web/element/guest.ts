// Fitting into somebody else's page: its keys, its colours and its printing.
import { CanvasElement } from './common/canvas-element.ts';

const lightText = 0.7;
/** Canvas pixels to a CSS pixel. A screen's own density may print blurred. */
const paperDensity = 2;

/**
 * A host spares its own fields and buttons from its shortcuts, but cannot see ours inside the shadow root.
 * So the keys that those use stop here.
 */
export function keepOwnKeys(event: KeyboardEvent): void {
  const { key, target } = event;
  const users = key === ' ' || key === 'Enter' ? 'button,summary,input,select,textarea' : 'input,select,textarea';
  if (key !== 'Tab' && key !== 'Escape' && (target as Element).matches(users)) event.stopPropagation();
}

function isLight(oklab: string): boolean {
  return Number.parseFloat(oklab.slice('oklab('.length)) > lightText;
}

/**
 * Finds whether the host is dark. Many dark pages never set `color-scheme`, but their light text gives them away.
 * See `.scheme-probe` in theme.css.
 */
export function createSchemeProbe(): { element: HTMLElement; read(): void } {
  const element = document.createElement('i');
  const read = (): void => {
    const { backgroundColor: hostText, outlineColor: schemeText } = getComputedStyle(element);
    element.classList.toggle('on-dark', isLight(hostText) || isLight(schemeText));
  };
  element.className = 'scheme-probe';
  element.addEventListener('transitionend', read);
  return { element, read };
}

/** Paper is white, and the browser prints without waiting for another frame. */
function paintForPaper(root: ParentNode, printing: boolean): void {
  root.querySelector('.frame')?.classList.toggle('on-paper', printing);
  const density = Math.max(devicePixelRatio, printing ? paperDensity : 0);
  for (const element of root.querySelectorAll('*')) if (element instanceof CanvasElement) element.paintNow(density);
}

export function followPrinting(root: ParentNode, signal: AbortSignal): void {
  addEventListener('beforeprint', () => paintForPaper(root, true), { signal });
  addEventListener('afterprint', () => paintForPaper(root, false), { signal });
  // Where this fires, the page has its width on paper, so a figure is drawn for that width and not shrunk to it.
  const paper = matchMedia('print');
  paper.addEventListener('change', () => paper.matches && paintForPaper(root, true), { signal });
}
