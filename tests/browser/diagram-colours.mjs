// A diagram takes its colours through var() in SVG attributes. A browser that ignored those would paint it black.
import assert from 'node:assert/strict';

export const flagsAreSet = 'n=4&method=diagonals&step=2';

/** Runs in the page. Gives the fills of the diagram's cells, and the theme's colours for the three families of flags. */
export function diagramColours(root) {
  const figure = root.querySelector('nq-figure');
  const painted = [...figure.querySelectorAll('rect')].map((cell) => getComputedStyle(cell).fill);
  const wanted = ['attack', 'falling', 'rising'].map((tone) => {
    figure.style.color = `var(--_${tone})`;
    return getComputedStyle(figure).color;
  });
  return { painted, wanted };
}

export function assertThemed({ painted, wanted }) {
  assert.equal(new Set(wanted).size, 3);
  for (const colour of wanted) assert.ok(painted.includes(colour), `${colour} is not among ${painted}`);
}
