// The shape of the search so far.
import { html, type SVGTemplateResult, svg, type TemplateResult } from 'lit';
import { type Branch, foldedWidth, layOutTree } from '../../draw/tree-layout.ts';
import type { TreeNode } from '../../engine/lessons/frame.ts';
import type { Moment } from '../../engine/lessons/lesson.ts';
import { grouped, range } from '../../engine/numbers.ts';
import { counted } from '../../formats/quantities.ts';

const margin = 24;
const narrowestSlot = 7;
const widestSlot = 44;

/** Only when pointed at: wording a tooltip for every node would take most of a frame's time. */
function explain(shape: Element, { row, column, step, descendants, solutions }: TreeNode): void {
  const below = `${counted(descendants, 'node')} and ${counted(solutions, 'solution')} below`;
  (shape.firstElementChild as Element).textContent =
    `Row ${row + 1}, column ${column + 1}: ${below}. Go to step ${grouped(step)}.`;
}

export function treeOf({ tree, n, frame }: Moment, width: number, seek: (step: number) => void): TemplateResult {
  const room = width - margin - 8;
  const { root, width: slots } = layOutTree(tree, room / narrowestSlot);
  const slot = Math.min(widestSlot, room / slots);
  const level = Math.max(10, Math.min(30, 168 / n));
  const xOf = ({ x }: Branch): number => margin + room / 2 + (x - slots / 2) * slot;
  const yOf = (depth = 0): number => 6 + depth * level;
  const edges = { past: '', path: '' };
  const shapes: SVGTemplateResult[] = [];

  const draw = (branch: Branch, parent: Branch): void => {
    const node = branch.node as TreeNode;
    const { depth, column, step, descendants, solutions, deepest, onPath } = node;
    const [x, y] = [xOf(branch), yOf(depth)];
    edges[onPath ? 'path' : 'past'] += `M${xOf(parent)} ${yOf(depth - 1)}L${x} ${y}`;
    const isFolded = descendants > 0 && branch.children.length === 0;
    const isNamed = level >= 14 && (onPath || slot >= 17);
    const half = (foldedWidth * slot) / 2 - 1;
    shapes.push(svg`<g class=${onPath ? 'current' : solutions ? 'fruitful' : 'barren'} @click=${(): void => seek(step)}
      @pointermove=${(event: Event): void => explain(event.currentTarget as Element, node)}><title></title>
      <path d=${isFolded ? `M${x} ${y}L${x - half} ${yOf(deepest)}h${2 * half}z` : ''} />
      <text class="total" x=${x} y=${yOf(deepest) + 13}>${isFolded && solutions && `${solutions}`.length * 3 < half ? solutions : ''}</text>
      <circle class=${isNamed ? 'named' : ''} cx=${x} cy=${y} r=${isNamed ? Math.min(8, level / 2) : onPath ? 4 : 2.5} />
      <text x=${x} y=${y + 3.5}>${isNamed ? column + 1 : ''}</text></g>`);
    for (const child of branch.children) draw(child, branch);
  };
  for (const child of root.children) draw(child, root);

  const rows = range(n, 1).filter((row) => level >= 14 || row % 4 === 0);
  const label = `Search tree: ${counted(frame.queensPlaced, 'node')} and ${counted(frame.solutions, 'solution')} so far`;
  return html`<svg class="plot" height=${yOf(n) + 16} role="img" aria-label=${label}>
      <path class="grid" d=${rows.map((row) => `M${margin - 4} ${yOf(row)}H${width}`).join('')} />
      ${rows.map((row) => svg`<text x="8" y=${yOf(row) + 3.5}>${row}</text>`)}
      <path class="edge" d=${edges.past} /><path class="edge taken" d=${edges.path} />
      <circle cx=${xOf(root)} cy=${yOf()} r="3" />${shapes}
    </svg>
    <p>A node is a queen’s column, and the bold path is the board. Green leads to a solution; a triangle is a finished branch. Click to go there.</p>`;
}
