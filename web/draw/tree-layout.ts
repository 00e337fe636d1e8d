// Where the nodes of a search tree go: leaves side by side, and each parent above the middle of its children.
import type { TreeNode } from '../engine/lessons/frame.ts';

export interface Branch {
  /** Undefined at the root. */
  node: TreeNode | undefined;
  children: Branch[];
  /** In slots: a leaf takes one. */
  x: number;
}

/** Slots taken by a subtree that is drawn as a triangle. */
export const foldedWidth = 2;

function widthOf({ node, children }: Branch): number {
  if (children.length > 0) return children.reduce((sum, child) => sum + widthOf(child), 0);
  return node?.descendants ? foldedWidth : 1;
}

/** Folds finished subtrees, oldest first, until the tree fits `room` slots or none is left to fold. */
export function layOutTree(nodes: readonly TreeNode[], room: number): { root: Branch; width: number } {
  const root: Branch = { node: undefined, children: [], x: 0 };
  const ancestors = [root];
  const finished: Branch[] = [];
  for (const node of nodes) {
    const branch: Branch = { node, children: [], x: 0 };
    const parent = ancestors[node.depth - 1] as Branch;
    parent.children.push(branch);
    ancestors[node.depth] = branch;
    if (!node.onPath && parent.node?.onPath !== false) finished.push(branch);
  }

  let width = widthOf(root);
  for (const branch of finished) {
    if (width <= room) break;
    const saved = widthOf(branch) - foldedWidth;
    if (saved <= 0) continue;
    branch.children = [];
    width -= saved;
  }

  const place = (branch: Branch, left: number): number => {
    const { children } = branch;
    const right = children.length ? children.reduce((edge, child) => place(child, edge), left) : left + widthOf(branch);
    branch.x = ((children[0]?.x ?? left) + (children.at(-1)?.x ?? right)) / 2;
    return right;
  };
  place(root, 0);
  return { root, width };
}
