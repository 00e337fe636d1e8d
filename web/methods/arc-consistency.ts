import type { Cell, Diagram } from '../draw/diagram.ts';
import type { Moment } from '../engine/lessons/lesson.ts';
import { range } from '../engine/numbers.ts';
import { counted } from '../formats/quantities.ts';
import { columnsIn, domainVariables, optionStrips, optionsOf, solveCalls, withDomains } from './shared/domains.ts';
import type { MethodModule, Step } from './shared/module.ts';
import { callsByRow } from './shared/row-by-row.ts';

type ArcStep = Step<'arc-consistency'>;

const queueCells = 8;
const mostColumnsNamed = 3;

function isPropagating({ frame }: Moment): boolean {
  return frame.event === 'queue' || frame.otherRow !== undefined;
}

/** Gives the columns that this step's arc struck from its target. */
function struckByArc({ n, frame, structure }: Moment<'arc-consistency'>): number[] {
  return frame.event === 'revise' ? columnsIn(structure.changed[frame.row ?? 0], n) : [];
}

/** No call of `solve` is made until the first propagation is over. */
function callsOfSolve(moment: Moment): number {
  return moment.frame.event === 'start' ? 0 : solveCalls(moment);
}

function verdictOfArc(step: ArcStep): string {
  const { at, base, frame } = step;
  const struck = struckByArc(step).map((column) => column + base);
  if (struck.length === 0) return `every option of row ${at.row} leaves row ${at.otherRow} an option`;
  if (optionsOf(step, frame.otherRow ?? 0).length === 0)
    return `strike every option of row ${at.row}, as row ${at.otherRow} has none to go with it`;
  const why = `attacks every option of row ${at.otherRow}`;
  if (struck.length === 1) return `strike column ${struck[0]} from row ${at.row}, as it ${why}`;
  const named =
    struck.length > mostColumnsNamed
      ? `${struck.length} columns`
      : `columns ${struck.slice(0, -1).join(', ')} and ${struck.at(-1)}`;
  return `strike ${named} from row ${at.row}, as each ${why}`;
}

function revised(step: ArcStep): string {
  const { at, frame, structure } = step;
  const sentence = `Arc ${at.row}→${at.otherRow}: ${verdictOfArc(step)}.`;
  if (structure.requeued > 0)
    return `${sentence} Queue ${counted(structure.requeued, 'arc')} into row ${at.row} again.`;
  const isOver = structure.targets.length === 0 && optionsOf(step, frame.row ?? 0).length > 0;
  return isOver ? `${sentence} The queue is empty: AC-3 is done.` : sentence;
}

/** Shows the arc that was just taken, and then those that wait. */
function queueAndOptions(step: ArcStep): Diagram {
  const { frame, at, base, structure } = step;
  const arcs = Array.from(
    structure.targets,
    (target, index) => `${target + base}→${(structure.others[index] ?? 0) + base}`,
  );
  const taken: Cell =
    frame.otherRow === undefined ? { text: 'queue' } : { text: `${at.row}→${at.otherRow}`, fill: 'falling' };
  const waiting = range(queueCells - 1).map((index): Cell => {
    const isOverflow = index === queueCells - 2 && arcs.length > index + 1;
    // The arcs that were just added are at the back.
    const isNew =
      structure.requeued > 0 && index < arcs.length && (isOverflow || index >= arcs.length - structure.requeued);
    return {
      text: isOverflow ? `+${arcs.length - index}` : (arcs[index] ?? ''),
      outline: isNew ? 'falling' : undefined,
    };
  });
  const { strips, description } = optionStrips(step);
  const first = arcs.length > 0 ? `, first ${arcs.slice(0, queueCells - 1).join(', ')}` : '';
  return {
    description: `${counted(arcs.length, 'arc')} in the queue${first}. ${description}`,
    parts: [
      { kind: 'strip', symbol: '◂', tone: 'falling', cells: [taken, ...waiting] },
      ...strips,
      {
        kind: 'legend',
        entries: [
          { text: '◂ The queue of arcs.', tone: 'falling' },
          { text: '● Options left in each row.', tone: 'current' },
        ],
      },
      {
        kind: 'legend',
        entries: [
          { text: '2: struck by row 2’s queen.', tone: 'attack' },
          { text: '→2: would empty row 2.', tone: 'falling' },
        ],
      },
    ],
  };
}

export const arcConsistency: MethodModule<'arc-consistency'> = {
  ...withDomains,
  title: 'Arc consistency (AC-3)',
  idea: 'Forward checking compares the options with the queens. This also compares them with each other: a square that attacks every option of another row can never be used, so it is struck. An arc is one such test, of one row against another. A strike can doom other squares, so the arcs into its row join the queue again.',
  cost: 'It places far fewer queens than forward checking, but checks every pair of unfilled rows after each. On this puzzle that costs more than it saves.',
  reason: 'Fewer queens than forward checking, but each costs a pass over all pairs of rows.',
  rowsInOrder: true,
  rule: 'It fills the rows from the top, each from the left, but strikes any square that attacks every option of another row.',

  wording: {
    ...withDomains.wording,
    queue: ({ structure, path }) =>
      `${path.length === 0 ? 'Before the first queen, queue' : 'Queue'} all ${structure.targets.length} arcs: one from each unfilled row to each other one.`,
    revise: revised,
    'wipe-out': (step) =>
      step.path.length === 0
        ? `Row ${step.at.row} has no option left before any queen is placed, so there is no solution.`
        : withDomains.wording['wipe-out'](step),
  },

  mark(moment): string {
    const { event } = moment.frame;
    if (event === 'revise') return struckByArc(moment).length > 0 ? 'revise' : 'keep';
    return event === 'wipe-out' ? 'arc-wipe-out' : event;
  },

  variables(step) {
    const { row, column } = domainVariables(step, callsOfSolve(step) - 1);
    const hasArc = step.frame.otherRow !== undefined;
    return { row, column, target: hasArc ? step.at.row : undefined, other: hasArc ? step.at.otherRow : undefined };
  },

  calls(step) {
    if (!isPropagating(step)) return callsByRow(step, callsOfSolve(step));
    // Every call of `solve` is waiting, as it would for one more.
    return [...callsByRow(step, callsOfSolve(step) + 1).slice(0, -1), { call: 'propagate()' }];
  },

  // It frames the options of an arc's two rows, and joins each struck square to those that it attacks.
  sketch(sketch, step): void {
    withDomains.sketch(sketch, step);
    const { event, row = 0, otherRow = 0 } = step.frame;
    if (event !== 'revise') return;
    const { frames, lines } = sketch.scene;
    for (const option of optionsOf(step, row)) frames.push({ square: [row, option], tone: 'current' });
    for (const option of optionsOf(step, otherRow)) {
      frames.push({ square: [otherRow, option], tone: 'falling' });
      for (const column of struckByArc(step))
        lines.push({ from: [row, column], to: [otherRow, option], tone: 'falling', dashed: true });
    }
  },

  diagram: queueAndOptions,

  // The squares that no queen attacks, but an arc has struck.
  hiddenMarks: ({ n, base, frame, structure, attackers }) =>
    Array.from(structure.culprits).flatMap((culprit, index) => {
      const square = [Math.floor(index / n), index % n] as const;
      if (culprit < 0 || attackers[index] || frame.columns[square[0]] !== -1) return [];
      return { square, text: `→${culprit + base}`, tone: 'falling' as const };
    }),
};
