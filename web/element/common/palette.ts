// The theme's colours as a canvas needs them, and word of when they change.
import { type Palette, tones } from '../../draw/scene.ts';

export const paletteChange = 'palette-change';

/** For each shadow root to hold once. See `.swatches` in theme.css. */
export function createSwatches(): HTMLElement {
  const swatches = document.createElement('div');
  swatches.className = 'swatches';
  for (const tone of tones) swatches.appendChild(document.createElement('i')).style.color = `var(--_${tone})`;
  swatches.addEventListener('transitionend', () => swatches.getRootNode().dispatchEvent(new Event(paletteChange)));
  return swatches;
}

export function paletteOf(element: Element): Palette {
  const swatches = (element.getRootNode() as ShadowRoot).querySelectorAll('.swatches > i');
  return Object.fromEntries(
    [...swatches].map((swatch, index) => [tones[index], getComputedStyle(swatch).color]),
  ) as Palette;
}
