// For the methods that keep a flag for each column and each diagonal.
import type { Cell, Strip } from '../../draw/diagram.ts';
import type { Tone } from '../../draw/scene.ts';
import type { Moment } from '../../engine/lessons/lesson.ts';
import type { Square } from '../../engine/problem.ts';
import type { Structures } from '../../engine/tasks/lessons.ts';
import type { Step } from './module.ts';
import { rowByRow, takenBack } from './row-by-row.ts';
import { capitalised, isClosed, placing, rejected, searchWording, testMark } from './search.ts';
import type { Sketch } from './sketch.ts';

type Arrays = Structures['diagonals'];
type WithFlags = Step & { structure: Structures['diagonals' | 'mirror'] };

interface Family {
  name: keyof Arrays;
  /** The reason of a rejection by one of its flags. */
  line: string;
  symbol: string;
  tone: Tone;
  /** How much its indexes grow when rows and columns count from 1. */
  shift: number;
}

/** These are in the order in which a test reads them. */
export const families = [
  { name: 'columns', line: 'column', symbol: '↓', tone: 'attack', shift: 1 },
  { name: 'falling', line: 'diagonal', symbol: '↘', tone: 'falling', shift: 1 },
  { name: 'rising', line: 'antidiagonal', symbol: '↙', tone: 'rising', shift: 2 },
] as const satisfies Family[];

function arraysOf({ structure }: WithFlags): Arrays {
  return 'arrays' in structure ? structure.arrays : structure;
}

function indexOf({ indexes }: Arrays['columns'], n: number, [row, column]: Square): number {
  return indexes[row * n + column] ?? 0;
}

/** Finds the family whose flag rejected the step's square. A closed square is rejected before any is read. */
function failedFamily(moment: Moment): Family | undefined {
  return isClosed(moment) ? undefined : families.find(({ line }) => line === moment.frame.rejection?.reason);
}

function flagMark(moment: Moment): string {
  const mark = testMark(moment);
  return mark === 'diagonal' ? (failedFamily(moment)?.name ?? mark) : mark;
}

function flagTried(step: WithFlags): string {
  const { rejection, row = 0, column = 0 } = step.frame;
  if (!rejection) return `${capitalised(step.at.square)} is safe: its three flags are clear.`;
  const family = failedFamily(step);
  if (!family) return `${rejected(step)}.`;
  const index = indexOf(arraysOf(step)[family.name], step.n, [row, column]) + family.shift * step.base;
  return `${rejected(step)}: ${family.name}[${index}] is set.`;
}

/** Tints what the flags rule out in the empty rows. Unless the board is numbered, it numbers the current diagonals. */
function sketchFlags(sketch: Sketch, step: WithFlags): void {
  const { n, base, frame } = step;
  const arrays = arraysOf(step);
  const here = sketch.scene.numbering ? undefined : sketch.here;
  for (const square of sketch.squares) {
    for (const { name, tone, shift } of families) {
      const index = indexOf(arrays[name], n, square);
      if (arrays[name].flags[index] && frame.columns[square[0]] === -1) sketch.fill(square, 'attacked', 0.3);
      if (name === 'columns' || !here || square[0] === here[0] || index !== indexOf(arrays[name], n, here)) continue;
      sketch.write(square, index + shift * base, { tone, slant: name });
    }
  }
}

function describeFlags(step: WithFlags, square: Square): string {
  const flags = families.map(({ name, shift }) => {
    const array = arraysOf(step)[name];
    const index = indexOf(array, step.n, square);
    return `${name} ${index + shift * step.base} ${array.flags[index] ? 'set' : 'clear'}`;
  });
  return flags.join(', ');
}

export function flagStrips(step: WithFlags): { strips: Strip[]; description: string } {
  const { n, base, frame } = step;
  const arrays = arraysOf(step);
  const { row, column } = frame;
  const failed = failedFamily(step);
  // A test stops at the first flag that is set.
  let isUsed = !isClosed(step);
  const strips = families.map((family): Strip => {
    const { name, symbol, tone, shift } = family;
    const used = isUsed && row !== undefined && column !== undefined ? indexOf(arrays[name], n, [row, column]) : -1;
    const outline = family === failed ? 'danger' : 'current';
    if (family === failed) isUsed = false;
    const cells = Array.from(
      arrays[name].flags,
      (flag, index): Cell => ({
        text: `${index + shift * base}`,
        fill: flag ? tone : undefined,
        outline: index === used ? outline : undefined,
      }),
    );
    return { kind: 'strip', symbol, tone, cells };
  });
  const setIn = ({ cells }: Strip): string =>
    cells.flatMap(({ text, fill }) => (fill ? text : [])).join(', ') || 'none';
  const description = strips.map((strip, which) => `Set in ${families[which]?.name}: ${setIn(strip)}.`).join(' ');
  return { strips, description };
}

export const withFlags = {
  ...rowByRow,
  wording: {
    ...searchWording,
    try: flagTried,
    place: (step: Step): string => `${placing(step)}, and set her three flags.`,
    remove: takenBack,
  },
  mark: flagMark,
  sketch: sketchFlags,
  describe: describeFlags,
};
