/** Figures are designed for type of this size, in pixels. */
const designedFontSize = 16;

/** How much a figure in the element is enlarged, so that it grows with the type around it. */
export function zoomOf(element: Element): number {
  return Math.max(1, Number.parseFloat(getComputedStyle(element).fontSize) / designedFontSize);
}
