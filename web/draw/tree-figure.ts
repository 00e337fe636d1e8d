// The search tree as a figure, for the screen and for pictures.
import type { TreeNode } from '../engine/lessons/frame.ts';
import type { Moment } from '../engine/lessons/lesson.ts';
import { grouped } from '../engine/numbers.ts';
import { counted } from '../formats/quantities.ts';
import type { Figure } from './figure.ts';
import type { Palette } from './scene.ts';
import type { Ink, Surface } from './surface.ts';
import { type Branch, everyBranch, layOutTree, rewind } from './tree-layout.ts';

const fontSize = 10;
const digitWidth = 6;
const labelRadius = 7.5;
const margins = { left: 24, top: 8, bottom: 18 };
/** How near the pointer has to be to a node. */
const reach = 12;

interface Options {
  base?: 0 | 1;
  /** Whether a node's depth tells its row. If not, its label does. */
  rowsInOrder?: boolean;
  height?: number;
  /** The step of the branch that the reader has opened. */
  opened?: number;
  /** The last step of an animation. Every branch is drawn where it will be then, so that none moves. */
  last?: Moment;
}

/** A short, thick line with round ends makes a dot or, with a `length`, a pill. */
function paintDot(surface: Surface, [x, y]: [number, number], radius: number, ink: Ink, length = 0): void {
  const half = Math.max(0.01, length / 2);
  surface.polyline([x - half, y, x + half, y], { ...ink, width: 2 * radius });
}

/** With its noun, or bare, or not at all: whichever first fits the `room`. */
function countWithin(room: number, count: number, noun: string): string {
  return [counted(count, noun), grouped(count)].find((text) => text.length * digitWidth < room) ?? '';
}

export class TreeFigure implements Figure {
  readonly width: number;
  readonly height: number;
  /** Everything but the root, in preorder. */
  readonly branches: Branch[];
  readonly #root: Branch;
  readonly #moment: Moment;
  readonly #base: number;
  readonly #level: number;
  readonly #right: number;
  readonly #namesRows: boolean;

  constructor(moment: Moment, width: number, { base = 1, rowsInOrder = true, height, opened, last }: Options = {}) {
    this.width = width;
    this.height = height ?? Math.min(480, 40 * moment.n + 40);
    this.#moment = moment;
    this.#base = base;
    this.#namesRows = !rowsInOrder;
    this.#level = (this.height - margins.top - margins.bottom) / moment.n;
    this.#right = 6 + digitWidth * Math.max(5, grouped(Math.max(...(last ?? moment).nodesByDepth)).length);
    const room = Math.max(1, width - margins.left - this.#right);
    const labelWidth = this.#hasLabels ? (this.#namesRows ? 34 : 2 * labelRadius + 2) : 8;
    this.#root = layOutTree(last ?? moment, { room, labelWidth, opened });
    if (last) rewind(this.#root, moment);
    this.branches = everyBranch(this.#root).slice(1);
  }

  pointOf({ x, depth }: Branch): [x: number, y: number] {
    return [margins.left + x, this.#yOf(depth)];
  }

  /** The nearest node or cross within reach, or else the folded branch whose triangle is there. */
  branchAt(x: number, y: number): Branch | undefined {
    let nearest: Branch | undefined;
    let least = reach;
    for (const branch of this.branches) {
      const [atX, atY] = this.pointOf(branch);
      const distance = Math.hypot(atX - x, atY - y);
      if (distance < least) [nearest, least] = [branch, distance];
    }
    const covers = (branch: Branch): boolean => {
      const [atX, atY] = this.pointOf(branch);
      const bottom = this.#yOf(branch.node?.deepest ?? 0) + margins.bottom;
      return branch.kind === 'folded' && Math.abs(x - atX) <= branch.width / 2 && y >= atY && y <= bottom;
    };
    return nearest ?? this.branches.find(covers);
  }

  paint(surface: Surface, palette: Palette, pointed?: Branch): void {
    this.#paintRows(surface, palette);
    for (const branch of this.branches) this.#paintEdge(surface, palette, branch);
    const folded = this.branches.filter(({ kind }) => kind === 'folded');
    const mostSolutions = Math.max(1, ...folded.map(({ node }) => node?.solutions ?? 0));
    for (const branch of folded) this.#paintTriangle(surface, palette, branch, mostSolutions);
    paintDot(surface, this.pointOf(this.#root), 3, { colour: palette.ink });
    if (pointed) paintDot(surface, this.pointOf(pointed), reach, { colour: palette.current, opacity: 0.3 });
    for (const branch of this.branches) {
      if (branch.node) this.#paintNode(surface, palette, branch, branch.node);
      else this.#paintCross(surface, palette, branch);
    }
  }

  get #hasLabels(): boolean {
    return this.#level >= 2 * labelRadius - 1;
  }

  #yOf(depth: number): number {
    return margins.top + depth * this.#level;
  }

  #paintRows(surface: Surface, palette: Palette): void {
    const { n, nodesByDepth } = this.#moment;
    const ink = { colour: palette.muted };
    // Dashes would take longer to paint than all the rest of the tree.
    const rule = { colour: palette.rule, opacity: 0.5 };
    const countsAt = this.width - this.#right / 2;
    surface.text(this.#namesRows ? 'Depth' : 'Row', this.#namesRows ? 16 : 12, margins.top, fontSize, ink);
    surface.text('Nodes', countsAt, margins.top, fontSize, ink);
    const every = Math.ceil(fontSize / this.#level);
    for (let depth = every; depth <= n; depth += every) {
      const y = this.#yOf(depth);
      surface.rectangle(margins.left, y - 0.5, this.width - this.#right - margins.left, 1, rule);
      surface.text(`${this.#namesRows ? depth : depth - 1 + this.#base}`, 12, y, fontSize, ink);
      surface.text(grouped(nodesByDepth[depth - 1] ?? 0), countsAt, y, fontSize, { colour: palette.ink });
    }
  }

  #paintEdge(surface: Surface, palette: Palette, branch: Branch): void {
    const { node, parent } = branch;
    const pen = node?.onPath
      ? { colour: palette.current, width: 2.5 }
      : node?.solutions
        ? { colour: palette.good, width: 1.5 }
        : { colour: palette.muted, width: 1, opacity: node ? 0.7 : 0.25 };
    surface.polyline([...this.pointOf(parent as Branch), ...this.pointOf(branch)], pen);
  }

  /** The more solutions it holds, the deeper its green. */
  #paintTriangle(surface: Surface, palette: Palette, branch: Branch, mostSolutions: number): void {
    const { descendants, solutions, deepest } = branch.node as TreeNode;
    const [x, y] = this.pointOf(branch);
    const [half, bottom] = [branch.width / 2 - 1, this.#yOf(deepest)];
    const colour = solutions ? palette.good : palette.muted;
    const opacity = 0.15 + (0.3 * solutions) / mostSolutions;
    surface.polygon([x, y, x - half, bottom, x + half, bottom], { colour, opacity });
    const size = bottom - y > 50 ? countWithin(1.85 * half, descendants, 'node') : '';
    if (size) surface.text(size, x, bottom - 8, fontSize, { colour: palette.ink });
    if (half >= 5) surface.text('+', x, bottom - (size ? 22 : 6), 12, { colour: palette.ink });
    const found = solutions ? countWithin(branch.width, solutions, 'solution') : '';
    if (found) surface.text(found, x, bottom + 9, fontSize, { colour });
  }

  #labelOf({ width }: Branch, { row, column }: TreeNode): string {
    const [rowName, columnName] = [row + this.#base, column + this.#base];
    const labels = this.#namesRows ? [`r${rowName}c${columnName}`, `r${rowName}`] : [`${columnName}`];
    const fits = (label: string): boolean => Math.max(2 * labelRadius, label.length * digitWidth + 6) <= width;
    return (this.#hasLabels && labels.find(fits)) || '';
  }

  #paintNode(surface: Surface, palette: Palette, branch: Branch, node: TreeNode): void {
    const [x, y] = this.pointOf(branch);
    const colour = node.onPath ? palette.current : node.solutions ? palette.good : palette.muted;
    const label = this.#labelOf(branch, node);
    const bareRadius = node.onPath || node.solutions ? 3.5 : Math.min(3, branch.width / 2.4);
    paintDot(surface, [x, y], label ? labelRadius : bareRadius, { colour }, (label.length - 1.6) * digitWidth);
    if (label) surface.text(label, x, y, fontSize, { colour: palette.surface });
  }

  #paintCross(surface: Surface, palette: Palette, branch: Branch): void {
    const [x, y] = this.pointOf(branch);
    const arm = Math.min(4, branch.width / 3, this.#level / 3);
    const pen = { colour: palette.danger, width: arm > 2.5 ? 1.5 : 1 };
    surface.polyline([x - arm, y - arm, x + arm, y + arm], pen);
    surface.polyline([x - arm, y + arm, x + arm, y - arm], pen);
  }
}
