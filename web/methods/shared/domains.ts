// For the methods in which each row has a domain: the columns that are still possible.
import type { Cell, Diagram, Part } from '../../draw/diagram.ts';
import { hasQueen } from '../../draw/scene.ts';
import type { Moment } from '../../engine/lessons/lesson.ts';
import { hasBit, range } from '../../engine/numbers.ts';
import type { Square } from '../../engine/problem.ts';
import type { Structures } from '../../engine/tasks/lessons.ts';
import type { Step, Variables, Wording } from './module.ts';
import { capitalised, placing, searchWording, takingBack } from './search.ts';
import type { Sketch } from './sketch.ts';

type Domains = Structures['forward-checking'];

/** A method may have more in its structure. */
type WithDomains = Step & { structure: Domains };

/** On a larger board, a cell has no room for the word "row". */
const mostRowsSpeltOut = 8;

export function columnsIn(mask: number | undefined, n: number): number[] {
  return range(n).filter((column) => hasBit(mask ?? 0, column));
}

export function optionsOf({ n, structure }: WithDomains, row: number): number[] {
  return columnsIn(structure.domains[row], n);
}

export function unfilledRows({ n, frame }: Moment): number[] {
  return range(n).filter((row) => frame.columns[row] === -1);
}

function changedCount({ n, structure }: WithDomains): number {
  return range(n).reduce((sum, row) => sum + columnsIn(structure.changed[row], n).length, 0);
}

function theOptions(count: number): string {
  return count === 1 ? 'the one option' : `the ${count} options`;
}

/** Counts the calls of `solve` under way. The latest queen's call is the innermost until it recurses or takes her back. */
export function solveCalls({ frame: { event }, path }: Moment): number {
  if (event === 'done') return 0;
  return ['start', 'choose', 'remove', 'solution'].includes(event) ? path.length + 1 : path.length;
}

const domainWording = {
  ...searchWording,
  place(step: WithDomains): string {
    const { frame } = step;
    const options = optionsOf(step, frame.row ?? 0);
    const rank = options.indexOf(frame.column ?? 0) + 1;
    const which = options.length === 1 ? 'the only option' : `option ${rank} of ${options.length}`;
    return `${placing(step)}: ${which} in that row’s domain.`;
  },
  strike(step: WithDomains): string {
    const count = changedCount(step);
    if (count === 0) return 'She attacks no option of an unfilled row, so there is nothing to strike.';
    return `Strike ${theOptions(count)} that she attacks in the unfilled rows.`;
  },
  'wipe-out': ({ at }: Step) =>
    `Row ${at.row} has no option left: its domain is wiped out, so the latest queen cannot stay.`,
  remove(step: WithDomains): string {
    const count = changedCount(step);
    const restored = count === 0 ? '' : `, and give back ${theOptions(count)} struck because of her`;
    return `${capitalised(takingBack(step))}${restored}.`;
  },
} satisfies Wording<'forward-checking'>;

/** Gives those of the innermost call of `solve`. Its `row` counts from 0, and is -1 if it has none. */
export function domainVariables(step: WithDomains, row: number): Variables {
  const { n, frame, path, base } = step;
  const column = frame.event === 'remove' ? frame.column : path[solveCalls(step) - 1]?.[1];
  const options = row >= 0 && row < n ? optionsOf(step, row).map((option) => option + base) : undefined;
  return {
    row: row < 0 ? undefined : row + base,
    column: column === undefined ? undefined : column + base,
    'domains[row]': options && `{${options.join(', ')}}`,
  };
}

/** In an unfilled row, each option has a dot, and each struck square shows the row that rules it out. */
function sketchDomains(sketch: Sketch, step: WithDomains): void {
  const { n, base, open, frame, structure } = step;
  for (const square of sketch.squares) {
    const [row, column] = square;
    const culprit = structure.culprits[row * n + column] ?? -1;
    const isChanged = hasBit(structure.changed[row] ?? 0, column);
    if (!hasBit(open[row] ?? 0, column)) sketch.fill(square, 'tried', 0.25);
    else if (culprit < 0 && isChanged) sketch.scene.frames.push({ square, tone: 'attack', dashed: true });
    if (frame.columns[row] === -1 && hasBit(structure.domains[row] ?? 0, column) && !hasQueen(sketch.scene, square))
      sketch.write(square, '●', { tone: 'current', strength: 0.7 });
    if (culprit < 0) continue;
    if (frame.columns[row] !== -1) {
      sketch.fill(square, 'tried', 0.12);
      continue;
    }
    const byQueen = frame.columns[culprit] !== -1;
    sketch.fill(square, byQueen ? 'attacked' : 'falling', (isChanged ? 2 : 1) * (byQueen ? 0.3 : 0.18));
    sketch.write(square, `${byQueen ? '' : '→'}${culprit + base}`, { strength: isChanged ? 1 : 0.7 });
    if (isChanged) sketch.scene.frames.push({ square, tone: 'attack' });
  }
  if (frame.event === 'wipe-out') sketch.fillRow(frame.row, 'danger', 0.35);
}

function describeDomain({ n, base, frame, structure }: WithDomains, [row, column]: Square): string | undefined {
  if (frame.columns[row] !== -1) return undefined;
  const culprit = structure.culprits[row * n + column] ?? -1;
  if (culprit < 0) return hasBit(structure.domains[row] ?? 0, column) ? 'in the domain' : 'not in the domain';
  return `struck by ${frame.columns[culprit] === -1 ? 'the arc to' : 'the queen in'} row ${culprit + base}`;
}

/** Shows how many options each unfilled row has. */
export function optionStrips(step: WithDomains): { strips: Part[]; description: string } {
  const { n, base, frame } = step;
  const unfilled = unfilledRows(step);
  const names = range(n).map((row): Cell => ({ text: `${n > mostRowsSpeltOut ? '' : 'row '}${row + base}` }));
  const counts = range(n).map((row): Cell => {
    const count = optionsOf(step, row).length;
    const outline = row === frame.row ? (count === 0 ? 'danger' : 'ink') : undefined;
    return unfilled.includes(row)
      ? { text: `${count}`, fill: count === 0 ? 'danger' : 'current', outline }
      : { text: '–', outline };
  });
  const spoken = unfilled.map((row) => `${counts[row]?.text} in row ${row + base}`);
  return {
    strips: [
      { kind: 'strip', cells: names },
      { kind: 'strip', symbol: '●', tone: 'current', cells: counts },
    ],
    description: `Options left: ${spoken.join(', ') || 'every row is filled'}.`,
  };
}

function domainDiagram(step: WithDomains): Diagram {
  const { strips, description } = optionStrips(step);
  const entries = [
    { text: '● Options left in each row.', tone: 'current' },
    { text: '2: struck by the queen in row 2.', tone: 'attack' },
  ] as const;
  return { description, parts: [...strips, { kind: 'legend', entries: [...entries] }] };
}

export const withDomains = {
  group: 'A smaller search',
  search: 'tree',
  wording: domainWording,
  sketch: sketchDomains,
  describe: describeDomain,
  diagram: domainDiagram,
} as const;
