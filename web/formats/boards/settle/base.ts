// One text has one base: its numbers all count from 0, or all from 1.
import type { Base, Draft, ListDraft, SquaresDraft } from '../forms/draft.ts';
import { AmbiguityError, expectsFinished, type ReadOptions } from '../reading.ts';
import type { Convention } from '../scan/pieces.ts';
import { isPermutation } from '../sequences.ts';

// CSPLib counts blocked squares from 1, but the queens of its completion problem from 0.
const conventionalBases: Record<Convention, Base> = { json: 0, yaml: 0, essence: 1, 'essence-init': 0 };

/** The base that a notation prescribes. YAML has only a usual one, and a program writes its JSON as it likes. */
function prescribedBase({ convention }: SquaresDraft, { expect }: ReadOptions): Base | undefined {
  return !convention || convention === 'yaml' || expect === 'output' ? undefined : conventionalBases[convention];
}

/** The base that a draft shows by its own numbers. In a puzzle, a 0 may also be an empty row of a list from 1. */
function voteOf(draft: ListDraft | SquaresDraft, options: ReadOptions): Base | undefined {
  // A program's list may be short, or run off the board.
  const n = options.expect === 'output' ? (options.n ?? draft.n) : draft.n;
  if (draft.notation !== 'list') {
    const has = (number: number): boolean =>
      draft.squares.some(({ square }) => typeof square !== 'string' && square.includes(number));
    return prescribedBase(draft, options) !== undefined ? undefined : has(0) ? 0 : has(n) ? 1 : undefined;
  }
  const { entries } = draft;
  if (!entries.includes(0)) return entries.includes(n) || entries.includes(draft.n) ? 1 : undefined;
  if (entries.includes(-1)) return 0;
  if (entries.includes(n)) return expectsFinished(options) ? undefined : 1;
  return expectsFinished(options) || isPermutation(entries, 0) ? 0 : undefined;
}

/** The base that most drafts of one notation show. */
function majorityBase(drafts: Draft[], key: 'entries' | 'squares', options: ReadOptions): Base | undefined {
  const votes = [0, 0] as [number, number];
  const firstLines = [0, 0] as [number, number];
  for (const draft of drafts) {
    const vote = key in draft ? voteOf(draft as ListDraft | SquaresDraft, options) : undefined;
    if (vote !== undefined && votes[vote]++ === 0) firstLines[vote] = draft.line;
  }
  if (votes[0] !== votes[1]) return votes[0] > votes[1] ? 0 : 1;
  if (votes[0] === 0) return undefined;
  const cause = `line ${firstLines[0]} seems to count from 0, but line ${firstLines[1]} from 1`;
  throw new AmbiguityError('base', Math.max(...firstLines), `the text has two bases: ${cause}`);
}

/** For a list in a text that gives no sign of its base. */
function assumedBase({ entries, line, n }: ListDraft, options: ReadOptions): Base {
  const zeros = entries.filter((entry) => entry === 0).length;
  // A list that is mostly zeros is plainly a puzzle with empty rows.
  const mayBeFaulty = options.expect === 'either' && zeros > 0 && 2 * zeros <= n;
  const marksEmptyRows = entries.includes(-1) && entries.some((entry) => entry > 0);
  if (!mayBeFaulty && !marksEmptyRows) return 1;
  if (options.expect === 'output') return 0;
  const zero = mayBeFaulty ? ', with 0 for an empty row' : '';
  throw new AmbiguityError('base', line, `the columns may be counted from 0 or from 1${zero}`);
}

function usualBase({ convention, line }: SquaresDraft): Base {
  if (convention) return conventionalBases[convention];
  throw new AmbiguityError('base', line, 'rows and columns may be counted from 0 or from 1');
}

export type BaseOf = (draft: ListDraft | SquaresDraft) => Base;

/** Gives the function that tells what each of the drafts counts from. */
export function basesOf(drafts: Draft[], options: ReadOptions): BaseOf {
  const { base } = options;
  if (base !== undefined) return () => base;
  // A program may print each board twice, as a list from 0 and as pairs from 1, so the two are judged apart.
  const ofLists = majorityBase(drafts, 'entries', options);
  const ofPairs = majorityBase(drafts, 'squares', options);
  return (draft) =>
    draft.notation === 'list'
      ? (ofLists ?? ofPairs ?? assumedBase(draft, options))
      : (prescribedBase(draft, options) ?? ofPairs ?? ofLists ?? usualBase(draft));
}
