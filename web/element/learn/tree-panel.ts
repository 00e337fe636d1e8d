import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { canvasSurface } from '../../draw/canvas-surface.ts';
import type { Palette, Scene } from '../../draw/scene.ts';
import { TreeFigure } from '../../draw/tree-figure.ts';
import { type Branch, grafted, keyOf, lineageOf, squareOf } from '../../draw/tree-layout.ts';
import type { TreeNode } from '../../engine/lessons/frame.ts';
import type { Lesson, Moment } from '../../engine/lessons/lesson.ts';
import { grouped } from '../../engine/numbers.ts';
import { counted } from '../../formats/quantities.ts';
import { spokenSquare } from '../../formats/squares.ts';
import { type Base, catalogue } from '../../methods/index.ts';
import '../board/thumbnail.ts';
import { CanvasElement } from '../common/canvas-element.ts';
import { consume } from '../common/inner-element.ts';
import { Job } from '../common/job.ts';
import type { Host } from '../common/mode-element.ts';
import { zoomOf } from './figure-element.ts';

/** The queens from the root down to the branch. */
function sceneAt(branch: Branch, { n, queens: fixed, blocked }: Moment): Scene {
  const solution = Array<number>(n).fill(-1);
  for (const { node } of lineageOf(branch)) if (node) solution[node.row] = node.column;
  const square = squareOf(branch);
  const scene = { n, quiet: true, fixed, blocked, solution };
  if (branch.node) return { ...scene, fills: [{ square, tone: 'current', strength: 0.35 }] };
  return { ...scene, fills: [{ square, tone: 'danger', strength: 0.3 }], crosses: [square] };
}

/** `<nq-tree>`: the search so far. A node shows its board when pointed at, and a folded branch opens. */
export class TreePanel extends CanvasElement {
  static override properties = { lesson: {}, moment: {}, base: {}, seek: {}, pointed: {}, opened: {} };

  declare host: Host;
  /** Replays the search to find what a folded branch holds. */
  declare lesson: Lesson;
  declare moment: Moment | undefined;
  declare base: Base;
  /** Goes to a node's step, where the reader may. */
  declare seek: ((step: number) => void) | undefined;
  declare pointed: Branch | undefined;
  /** The subtrees that the reader has opened, each inside the one before. */
  declare opened: TreeNode[][];
  /** As last painted. */
  figure: TreeFigure | undefined;

  readonly #job = new Job(this);

  protected override willUpdate(changes: PropertyValues<this>): void {
    if (this.hasUpdated && !changes.has('lesson')) return;
    this.#job.cancel();
    this.pointed = this.figure = undefined;
    this.opened = [];
  }

  protected override paint(context: CanvasRenderingContext2D, palette: Palette, width: number, height: number): void {
    const { moment, base, opened } = this;
    if (!moment) return;
    const tree = opened.reduce(grafted, moment.tree);
    const zoom = zoomOf(this);
    const { rowsInOrder } = catalogue[moment.method];
    const options = { base, rowsInOrder, height: height / zoom, opened: opened.at(-1)?.[0]?.step };
    const figure = new TreeFigure({ ...moment, tree }, width / zoom, options);
    this.figure = figure;
    const pointed = this.#findPointed();
    // The card has to follow a node that has grown, been folded or gone.
    if (pointed?.node !== this.pointed?.node || pointed?.kind !== this.pointed?.kind) this.pointed = pointed;
    context.scale(zoom, zoom);
    figure.paint(canvasSurface(context), palette, pointed);
  }

  #branchUnder({ offsetX, offsetY }: MouseEvent): Branch | undefined {
    const zoom = zoomOf(this);
    return this.figure?.branchAt(offsetX / zoom, offsetY / zoom);
  }

  #findPointed(): Branch | undefined {
    const key = this.pointed && keyOf(this.pointed);
    return key ? this.figure?.branches.find((branch) => keyOf(branch) === key) : undefined;
  }

  #point(branch: Branch | undefined): void {
    if (branch !== this.#findPointed()) this.pointed = branch;
  }

  #open(branch: Branch): void {
    const above = lineageOf(branch).map(({ node }) => node?.step);
    const work = async (signal: AbortSignal): Promise<void> => {
      const subtree = await this.lesson.branch((branch.node as TreeNode).step, { signal });
      signal.throwIfAborted();
      this.opened = [...this.opened.filter(([top]) => above.includes(top?.step)), subtree];
      this.pointed = undefined;
    };
    this.#job.start(work, { asked: true });
  }

  #fold(): void {
    this.opened = [];
    this.canvas.focus();
  }

  #act(branch: Branch): void {
    if (branch.kind === 'folded') this.#open(branch);
    else if (branch.node) this.seek?.(branch.node.step);
  }

  #onHover(event: PointerEvent): void {
    if (event.pointerType === 'touch') return;
    this.#point(event.type === 'pointerleave' ? undefined : this.#branchUnder(event));
  }

  /** A finger cannot hover, so its first tap on a node only points at it. */
  #onClick(event: MouseEvent): void {
    const branch = this.#branchUnder(event);
    if (branch && (branch.kind === 'folded' || branch === this.#findPointed())) this.#act(branch);
    else this.#point(branch);
  }

  #onKey(event: KeyboardEvent): void {
    const branches = this.figure?.branches ?? [];
    const pointed = this.#findPointed();
    const index = pointed ? branches.indexOf(pointed) : -1;
    if (event.key === 'ArrowDown') this.#point(branches[(index + 1) % branches.length]);
    else if (event.key === 'ArrowUp') this.#point(branches.at(Math.max(0, index) - 1));
    else if (event.key === 'Enter' && pointed) this.#act(pointed);
    else if (event.key === 'Escape' && pointed) this.#point(undefined);
    else return;
    consume(event);
    if (this.pointed && this.pointed !== pointed) this.host.announce(this.#describe(this.pointed).join(' '));
  }

  #describe(branch: Branch): string[] {
    const { node, kind } = branch;
    const square = spokenSquare(squareOf(branch), this.base).replace('r', 'R');
    if (!node) return [`${square}.`, 'Rejected, so nothing below it is searched.'];
    const action = kind === 'folded' ? 'Open this branch.' : this.seek ? `Go to step ${grouped(node.step)}.` : '';
    return [
      `${square}.`,
      `${counted(node.descendants, 'node')} and ${counted(node.solutions, 'solution')} below.`,
      action,
    ];
  }

  /** It stands on the far side from the node, which it must not cover. */
  #renderCard(branch: Branch, moment: Moment, figure: TreeFigure): TemplateResult {
    const [title, ...details] = this.#describe(branch);
    const side = figure.pointOf(branch)[0] < figure.width / 2 ? 'right' : 'left';
    return html`<div class="node-card" .style=${`${side}: 0`}>
      <nq-thumbnail .scene=${sceneAt(branch, moment)}></nq-thumbnail>
      <p><b>${title}</b> ${details.join(' ')}</p>
    </div>`;
  }

  #renderLegend({ method }: Moment): TemplateResult {
    const foldAgain = html`<button part="button" @click=${this.#fold}>Fold again</button>`;
    return html`<div class="legend">
      <span>● a queen’s ${catalogue[method].rowsInOrder ? 'column' : 'row and column'}</span>
      <span><span .style=${'color: var(--_current)'}>●</span> on the board</span>
      <span><span .style=${'color: var(--_good)'}>●</span> leads to a solution</span>
      <span><span .style=${'color: var(--_danger)'}>✕</span> rejected</span>
      ${this.opened.length > 0 ? foldAgain : html`<span>▲ click to open</span>`}
    </div>`;
  }

  protected override render(): TemplateResult {
    const { moment, pointed, figure } = this;
    const totals = moment
      ? `: ${counted(moment.frame.queensPlaced, 'node')} and ${counted(moment.frame.solutions, 'solution')} so far.
        Nodes at each depth: ${moment.nodesByDepth.join(', ')}`
      : '';
    const label = `Search tree${totals}. The up and down arrows visit its nodes, and Enter chooses one.`;
    const isActionable = pointed?.kind === 'folded' || (pointed?.node && this.seek);
    return html`<canvas class=${isActionable ? 'actionable' : ''} tabindex="0" role="application" aria-label=${label}
        @pointermove=${this.#onHover} @pointerleave=${this.#onHover} @click=${this.#onClick} @keydown=${this.#onKey}
        @blur=${() => this.#point(undefined)}></canvas>
      ${pointed && moment && figure ? this.#renderCard(pointed, moment, figure) : nothing}
      ${moment ? this.#renderLegend(moment) : nothing}
      ${this.#job.status('Opening the branch')}`;
  }
}

customElements.define('nq-tree', TreePanel);
