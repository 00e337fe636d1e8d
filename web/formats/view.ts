// A view, and its settings: the names and texts that links and the element's attributes share.
import { NQueensError, quote } from '../engine/errors.ts';
import { type Method, methods } from '../engine/lessons/methods.ts';
import { limits } from '../engine/limits.ts';
import { grouped } from '../engine/numbers.ts';
import type { Board, Square } from '../engine/problem.ts';
import { type Goal, goals } from '../engine/review/goals.ts';
import { readShard, shardName } from '../engine/saved-count/state.ts';
import { readBoardCode, writeBoardCode } from './board-code.ts';
import { type Panel, panelNames, screenOf } from './panels.ts';
import { readSquares, withoutRepeats, writeSquares } from './squares.ts';

export const modes = ['solve', 'learn', 'puzzle'] as const;
export const themes = ['auto', 'light', 'dark'] as const;
export const languages = ['pseudocode', 'cpp', 'python', 'java', 'javascript'] as const;
export const labellings = ['difference', 'sum'] as const;

export type Mode = (typeof modes)[number];
export type Language = (typeof languages)[number];
export type Labelling = (typeof labellings)[number];

export interface View extends Board {
  mode: Mode;
  moves: readonly Square[];
  /** The squares that the player has blocked. */
  crosses: readonly Square[];
  /** Whether a puzzle shows how many solutions go through each square. */
  overlay: boolean;
  /** From 1. */
  solution: bigint | undefined;
  unique: boolean;
  method: Method;
  language: Language;
  /** The step on show. */
  step: number;
  /** The step at which a lesson or an exercise starts. */
  from: number;
  /** The step at which a lesson or an exercise ends. */
  until: number | undefined;
  /** Whether the reader makes the method's moves. */
  practice: boolean;
  seed: number | undefined;
  autoplay: boolean;
  /** Steps a second; infinite for `max`. */
  speed: number | undefined;
  /** Which of its two diagonals' numbers every square shows. */
  labels: Labelling | undefined;
  hide: readonly Panel[];
  /** The folded panels that start open, and the panels that stay when `all` are hidden. */
  open: readonly Panel[];
  theme: (typeof themes)[number];
  /** Which of several equal shares of the count to run, such as "3/64". */
  shard: string | undefined;
  /** What a reviewed program should print. Without it, the reader may choose. */
  goal: Goal | undefined;
}

export type SettingName = keyof View | 'board';
export type Settings = Partial<Record<SettingName, string>>;

interface Codec<Value> {
  /** What the element's property makes of the text. Without it, the property is the text. */
  property?: 'number' | 'switch';
  /** `view` has the settings that stand above this one in the table. */
  read(name: string, text: string, view: View): Value;
  write(value: NonNullable<Value>): string;
}

const maxListedInLink = 24;
export const maxSolutionNumber = 10n ** 18n;

function refuse(name: string, text: string, allowed: string): never {
  throw new NQueensError('invalid-input', `${name} must be ${allowed}, not ${text ? quote(text) : 'empty'}.`);
}

/** Takes grouped digits too. `name` starts the message about any other text. */
export function readWhole(name: string, text: string, least: number, most: number | bigint, or = ''): bigint {
  const trimmed = text.trim();
  const digits = /^\d{1,3}([, _]\d{3})+$/.test(trimmed) ? trimmed.replace(/\D/g, '') : trimmed;
  if (/^\d{1,100}$/.test(digits) && BigInt(digits) >= least && BigInt(digits) <= most) return BigInt(digits);
  return refuse(name, text, `a whole number from ${least} to ${grouped(most)}${or}`);
}

function whole(least: number, most: number): Codec<number> {
  return { property: 'number', read: (name, text) => Number(readWhole(name, text, least, most)), write: String };
}

function oneOf<Choice extends string>(choices: readonly Choice[]): Codec<Choice> {
  return {
    read: (name, text) =>
      choices.find((choice) => choice === text.toLowerCase()) ?? refuse(name, text, `one of ${choices.join(', ')}`),
    write: String,
  };
}

const onOrOff: Codec<boolean> = {
  property: 'switch',
  read(name, text): boolean {
    if (/^(0|false)$/i.test(text)) return false;
    return /^(|1|true)$/i.test(text) || refuse(name, text, '1 or true for on, or 0 or false for off');
  },
  write: (on) => (on ? '1' : '0'),
};

const squares: Codec<readonly Square[]> = {
  read: (name, text, { n }) => readSquares(name, text, n),
  write: writeSquares,
};

function namesIn(list: string): string[] {
  return list.match(/[^\s,]+/g) ?? [];
}

const panelList: Codec<readonly Panel[]> = {
  read: (name, text, view) => namesIn(text).map((panel) => oneOf(panelNames).read(name, panel, view)),
  write: (listed) => listed.join(','),
};

const size: Codec<number> = {
  ...whole(1, limits.size),
  read: (_, text) => Number(readWhole('N', text, 1, limits.size)),
};
const step = whole(0, limits.traceSteps);
const start: Codec<number> = {
  ...step,
  read: (name, text, { until }) => Number(readWhole(name, text, 0, until ?? limits.traceSteps)),
};

const solutionNumber: Codec<bigint> = {
  property: 'number',
  read: (name, text) => readWhole(name, text, 1, maxSolutionNumber),
  write: String,
};

const speed: Codec<number> = {
  property: 'number',
  read: (name, text) =>
    /^max$/i.test(text) ? Infinity : Number(readWhole(name, text, 1, limits.traceSteps, ', or max')),
  write: (value) => (value === Infinity ? 'max' : String(value)),
};

const shard: Codec<string> = { read: (_, text) => shardName(readShard(text)), write: String };

type Setting<Value> = Codec<Value> & {
  initial: Value;
  /** `board` settings mean nothing on another board. A `place` is where the reader has got to, in one mode on one board. */
  scope?: 'board' | 'place';
  /** The default, where it depends on the settings above it. */
  implied?(view: View): Value;
};

export const settingTable: { [Name in keyof View]: Setting<View[Name]> } = {
  n: { ...size, initial: 8 },
  mode: { ...oneOf(modes), initial: 'solve' },
  queens: { ...squares, initial: [], scope: 'board' },
  blocked: { ...squares, initial: [], scope: 'board' },
  moves: { ...squares, initial: [], scope: 'board' },
  crosses: { ...squares, initial: [], scope: 'board' },
  overlay: { ...onOrOff, initial: false },
  solution: { ...solutionNumber, initial: undefined, scope: 'place' },
  unique: { ...onOrOff, initial: false, scope: 'place' },
  method: { ...oneOf(methods), initial: 'backtracking' },
  language: { ...oneOf(languages), initial: 'pseudocode' },
  step: { ...step, initial: 0, scope: 'place' },
  until: { ...step, initial: undefined, scope: 'place' },
  practice: { ...onOrOff, initial: false, scope: 'place' },
  from: {
    ...start,
    initial: 0,
    scope: 'place',
    implied: (view) => (view.until !== undefined || view.practice ? Math.min(view.step, view.until ?? Infinity) : 0),
  },
  seed: { ...whole(0, 2 ** 32 - 1), initial: undefined, scope: 'place' },
  autoplay: { ...onOrOff, initial: false, scope: 'place' },
  speed: { ...speed, initial: undefined },
  labels: { ...oneOf(labellings), initial: undefined },
  hide: { ...panelList, initial: [] },
  open: { ...panelList, initial: [] },
  theme: { ...oneOf(themes), initial: 'auto' },
  shard: { ...shard, initial: undefined, scope: 'place' },
  goal: { ...oneOf(goals), initial: undefined },
};

const viewNames = Object.keys(settingTable) as (keyof View)[];
export const defaultView = Object.fromEntries(viewNames.map((name) => [name, settingTable[name].initial])) as Record<
  keyof View,
  unknown
> as View;

/** The value that a setting has when it is left out. */
export function defaultOf<Name extends keyof View>(name: Name, view: View): View[Name] {
  return settingTable[name].implied?.(view) ?? defaultView[name];
}

export const settingNames: readonly SettingName[] = [...viewNames, 'board'];
export const boardNames: readonly SettingName[] = ['n', 'queens', 'blocked', 'board'];

/** What came of reading some settings. */
export interface Reading {
  given: Settings;
  view: View;
  /** The texts that gave the view: the given ones, with something else in place of each bad one. */
  used: Settings;
  faults: Partial<Record<SettingName, unknown>>;
}

export const emptyReading: Reading = { given: {}, view: defaultView, used: {}, faults: {} };

/** What is left of a list of panels without its unknown names. */
function knownPanels(text: string): string {
  return namesIn(text.toLowerCase())
    .filter((name) => panelNames.includes(name as Panel))
    .join(',');
}

/**
 * Reads all that can be read. A bad value costs only itself: its default stands in for it or, with `keepsGood`, the
 * `last` good value while the size stays the same. Values whose texts are unchanged are the same objects as last time.
 */
export function readSettings(given: Settings, last = emptyReading, keepsGood = true): Reading {
  const [used, faults]: [Settings, Reading['faults']] = [{}, {}];
  let standIns = keepsGood ? last.used : {};
  const read = <Value>(name: SettingName, parse: (text: string) => Value): Value | undefined => {
    const text = given[name];
    if (text === undefined) return undefined;
    for (const candidate of [text, name === 'hide' || name === 'open' ? knownPanels(text) : standIns[name]]) {
      if (candidate === undefined) break;
      try {
        const value = parse(candidate.trim());
        used[name] = candidate;
        return value;
      } catch (error) {
        faults[name] ??= error;
      }
    }
    return undefined;
  };
  const keep = (name: SettingName): void => {
    if (name in last.used) used[name] = last.used[name];
    if (name in last.faults) faults[name] = last.faults[name];
  };
  const isUnchanged = (name: SettingName): boolean => given[name] === last.given[name];

  const view = { ...last.view };
  const isSameBoard = boardNames.every(isUnchanged);
  if (isSameBoard) {
    boardNames.forEach(keep);
  } else {
    const coded = read('board', (code) => (code ? readBoardCode(code) : undefined));
    view.n = read('n', (text) => readSize(text, coded)) ?? coded?.n ?? defaultView.n;
    if (view.n !== last.view.n) standIns = {};
    for (const name of ['queens', 'blocked'] as const) {
      const listed = read(name, (text) => readSquares(name, text, view.n)) ?? [];
      view[name] =
        coded && listed.length ? withoutRepeats([...coded[name], ...listed], view.n) : (coded?.[name] ?? listed);
    }
  }
  for (const name of viewNames.filter((name) => !boardNames.includes(name))) {
    const parse = (text: string): unknown => settingTable[name].read(name, text, view);
    if (isSameBoard && isUnchanged(name) && !settingTable[name].implied) keep(name);
    else Object.assign(view, { [name]: read(name, parse) ?? defaultOf(name, view) });
  }
  return { given, view, used, faults };
}

function readSize(text: string, coded: Board | undefined): number {
  const n = size.read('n', text, defaultView);
  return !coded || coded.n === n
    ? n
    : refuse('N', String(n), `${grouped(coded.n)}, the size that board was written for`);
}

/** Throws a message that names the first bad value. */
export function readView(settings: Settings): View {
  const { view, faults } = readSettings(settings);
  const [fault] = Object.values(faults);
  if (fault) throw fault;
  return view;
}

/** Undefined for a default. */
export function writeSetting<Name extends keyof View>(name: Name, view: View): string | undefined {
  const write = (value: View[Name]): string | undefined =>
    value == null ? undefined : settingTable[name].write(value);
  const text = write(view[name]);
  return name !== 'n' && text === write(defaultOf(name, view)) ? undefined : text;
}

/** The shortest settings that give the view. */
export function writeView(view: View): Settings {
  const compact = view.queens.length + view.blocked.length > maxListedInLink;
  const listed = compact ? { ...view, queens: [], blocked: [] } : view;
  const entries = viewNames.map((name) => [name, writeSetting(name, listed)]);
  if (compact) entries.push(['board', writeBoardCode(view)]);
  return Object.fromEntries(entries.filter(([, text]) => text !== undefined));
}

/** The element keeps its lists of squares from one view to the next until they change, so this is cheap. */
export function sameBoard(a: Board | undefined, b: Board): boolean {
  return a?.n === b.n && a.queens === b.queens && a.blocked === b.blocked;
}

/** Pseudocode counts rows and columns from 1, like the links. The real languages count from 0. */
export function baseOf(language: Language): 0 | 1 {
  return language === 'pseudocode' ? 1 : 0;
}

function within(scope: 'board' | 'place', view: View): Partial<View> {
  const names = viewNames.filter((name) => settingTable[name].scope === scope);
  return Object.fromEntries(names.map((name) => [name, view[name]]));
}

/** Where the reader has got to. `placeIn(defaultView)` is the change that starts a mode afresh. */
export function placeIn(view: View): Partial<View> {
  return within('place', view);
}

/** The change to an empty board of size `n`. What the reader is doing goes on there, from its start. */
export function resized(view: View, n: number): Partial<View> {
  const { practice, seed, unique } = view;
  const task = screenOf(view) === 'review' ? { unique } : view.mode === 'learn' && { practice, seed };
  return { ...within('board', defaultView), ...placeIn(defaultView), ...task, n };
}
