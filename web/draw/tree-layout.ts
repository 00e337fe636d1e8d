// Where the nodes of a search tree go: leaves side by side, and each parent above the middle of its children.
import type { TreeNode } from '../engine/lessons/frame.ts';
import { hasBit, range } from '../engine/numbers.ts';
import type { Square } from '../engine/problem.ts';

export interface Tree {
  n: number;
  /** In preorder, without the root. */
  tree: readonly TreeNode[];
  rejectedAtRoot: number;
}

export interface Branch {
  kind: 'root' | 'node' | 'folded' | 'rejected';
  /** Only where a queen was placed. */
  node?: TreeNode;
  parent?: Branch;
  children: Branch[];
  depth: number;
  column: number;
  /** In pixels from the left of the room. */
  x: number;
  /** The room that it has to itself. */
  width: number;
}

export interface LayoutOptions {
  room: number;
  /** What a node on the current path needs for its label. */
  labelWidth: number;
  /** The step of a node that is to stay unfolded, with its ancestors. */
  opened?: number;
}

const leastWidths = { root: 1, node: 4.5, folded: 16, rejected: 5.5 };
const greatestStretch = 7;

/** In preorder. */
export function everyBranch(top: Branch): Branch[] {
  const all: Branch[] = [];
  const visit = (branch: Branch): void => {
    all.push(branch);
    branch.children.forEach(visit);
  };
  visit(top);
  return all;
}

/** From the root down to the branch itself. */
export function lineageOf(branch: Branch | undefined): Branch[] {
  return branch ? [...lineageOf(branch.parent), branch] : [];
}

/** Methods that reject squares fill the rows in order, so a rejected square's depth gives its row. */
export function squareOf({ node, depth, column }: Branch): Square {
  return [node?.row ?? depth - 1, column];
}

/** The same for the same node or rejected square, from one step to the next. */
export function keyOf({ parent, column }: Branch): string {
  return `${parent?.node?.step};${column}`;
}

/** Puts a node's subtree, as `Lesson.branch` gives it, in the place of what the tree has of that finished node. */
export function grafted(tree: TreeNode[], subtree: TreeNode[]): TreeNode[] {
  const [top] = subtree;
  const start = tree.findIndex(({ step, onPath }) => step === top?.step && !onPath);
  if (!top || start < 0) return tree;
  const end = tree.findIndex(({ depth }, index) => index > start && depth <= top.depth);
  return [...tree.slice(0, start), ...subtree, ...(end < 0 ? [] : tree.slice(end))];
}

function addChild(parent: Branch, kind: Branch['kind'], column: number, node?: TreeNode): Branch {
  const child: Branch = { kind, node, parent, children: [], depth: parent.depth + 1, column, x: 0, width: 0 };
  parent.children.push(child);
  return child;
}

function branchesOf(nodes: readonly TreeNode[]): Branch {
  const root: Branch = { kind: 'root', children: [], depth: 0, column: -1, x: 0, width: 0 };
  const ancestors = [root];
  for (const [index, node] of nodes.entries()) {
    const isFolded = node.descendants > 0 && (nodes[index + 1]?.depth ?? 0) <= node.depth;
    const parent = ancestors[node.depth - 1] as Branch;
    ancestors[node.depth] = addChild(parent, isFolded ? 'folded' : 'node', node.column, node);
  }
  return root;
}

function place(branch: Branch, left: number, stretch: number): void {
  const { children } = branch;
  const spare = branch.width - children.reduce((sum, { width }) => sum + width, 0);
  let edge = left + (spare * stretch) / 2;
  for (const child of children) {
    place(child, edge, stretch);
    edge += child.width;
  }
  branch.width *= stretch;
  branch.x = ((children[0]?.x ?? left) + (children.at(-1)?.x ?? left + branch.width)) / 2;
}

/**
 * Room goes first to the current path and the opened branch, with their rejected squares; then to the shape of the
 * finished subtrees, newest first; and last to all the other rejected squares.
 */
export function layOutTree({ n, tree, rejectedAtRoot }: Tree, { room, labelWidth, opened }: LayoutOptions): Branch {
  const root = branchesOf(tree);
  const all = everyBranch(root);
  const focus = all.find(({ node }) => node && node.step === opened);
  const kept = new Set([root, ...all.filter(({ node }) => node?.onPath), ...lineageOf(focus)]);

  const measure = (branch: Branch): number => {
    const own = branch.node && kept.has(branch) ? labelWidth : leastWidths[branch.kind];
    const below = branch.children.reduce((sum, child) => sum + measure(child), 0);
    branch.width = Math.max(own, below);
    return branch.width;
  };
  /** For all of these branches or for none, so that a missing cross never misleads. */
  const addRejected = (branches: Branch[], fits: (crosses: number) => boolean): void => {
    const rejected = branches.map(({ kind, node }) => {
      const mask = kind === 'folded' || kind === 'rejected' ? 0 : (node?.rejected ?? rejectedAtRoot);
      return mask ? range(n).filter((column) => hasBit(mask, column)) : [];
    });
    if (!fits(rejected.flat().length)) return;
    for (const [index, branch] of branches.entries()) {
      const columns = rejected[index] ?? [];
      for (const column of columns) addChild(branch, 'rejected', column);
      if (columns.length > 0) branch.children.sort((a, b) => a.column - b.column);
    }
  };

  addRejected([...kept], (crosses) => crosses * leastWidths.rejected <= room / 2);

  let width = measure(root);
  const finished = all.filter((branch) => !kept.has(branch) && kept.has(branch.parent as Branch));
  finished.sort((a, b) => Number(a.parent === focus) - Number(b.parent === focus));
  for (const branch of finished) {
    if (width <= room) break;
    if (branch.width <= leastWidths.folded) continue;
    width -= branch.width - leastWidths.folded;
    branch.kind = 'folded';
    branch.children = [];
  }

  const others = everyBranch(root).filter((branch) => !kept.has(branch));
  // A dead end's first cross takes no more room than the dead end did.
  const deadEnds = others.filter(({ kind, node, children }) => kind === 'node' && node?.rejected && !children.length);
  const spare = room - measure(root) + deadEnds.length * leastWidths.node;
  addRejected(others, (crosses) => crosses * leastWidths.rejected <= spare);

  width = measure(root);
  const stretch = Math.min(greatestStretch, room / width);
  place(root, (room - stretch * width) / 2, stretch);
  return root;
}

/** Takes a tree that has been laid out back to an earlier step, and leaves what is left of it in its place. */
export function rewind(root: Branch, { tree, rejectedAtRoot }: Tree): void {
  const earlier = new Map(tree.map((node) => [node.step, node]));
  const all = everyBranch(root);
  for (const branch of all) branch.node &&= earlier.get(branch.node.step);
  for (const branch of all) {
    const { node, children, x } = branch;
    const rejected = node?.rejected ?? rejectedAtRoot;
    branch.children = children.filter((each) => (each.kind === 'rejected' ? hasBit(rejected, each.column) : each.node));
    if (branch.kind !== 'folded' || !node?.onPath) continue;
    // Inside a folded branch, the path runs straight down.
    let end = branch;
    for (const next of tree.filter(({ onPath, depth }) => onPath && depth > node.depth))
      end = Object.assign(addChild(end, 'node', next.column, next), { x });
  }
}
