import {
  boardNames,
  defaultView,
  emptyReading,
  readSettings,
  type SettingName,
  type Settings,
  sameBoard,
  settingNames,
  type View,
  writeView,
} from '../formats/view.ts';
import { writeAttributes } from './reflection.ts';

/** What the element records as the reader works, each with the settings that pose the question that it belongs to. */
const records: [SettingName, readonly SettingName[]][] = [
  ['moves', boardNames],
  ['crosses', boardNames],
  ['from', [...boardNames, 'method', 'step', 'until']],
];

function only<Value>(
  values: Partial<Record<SettingName, Value>>,
  names: readonly SettingName[],
): Partial<Record<SettingName, Value>> {
  return Object.fromEntries(Object.entries(values).filter(([name]) => names.includes(name as SettingName)));
}

/** A board may have a million squares, so its texts are taken from those that gave it, and not written again. */
function settingsOf(view: View, used: Settings): Settings {
  return { n: String(view.n), ...writeView({ ...view, queens: [], blocked: [] }), ...only(used, boardNames) };
}

/** An element's view, kept in step with its attributes in both directions. */
export class ViewState {
  /** The panels as they were last chosen from outside, before the reader changed any. */
  readonly authors = { hide: defaultView.hide, open: defaultView.open };
  readonly #element: HTMLElement;
  #reading = emptyReading;
  /** The records that the element wrote, and that the host has not set since. */
  #recorded: SettingName[] = [];

  constructor(element: HTMLElement) {
    this.#element = element;
  }

  /** On the site's own page the attributes come from the address, and so belong to the reader, not to an author. */
  get isWholePage(): boolean {
    return this.#element.hasAttribute('whole-page');
  }

  /** Whether the host has set `from`. If not, it only records a `step` that the host set, and gives way to another. */
  get isStartGiven(): boolean {
    return this.#element.hasAttribute('from') && !this.#recorded.includes('from');
  }

  get view(): View {
    return this.#reading.view;
  }

  /** An error for each attribute that is bad. */
  get faults(): unknown[] {
    return Object.values(this.#reading.faults);
  }

  get settings(): Settings {
    return settingsOf(this.view, this.#reading.used);
  }

  /** For each write of an attribute, even of the text that it had. */
  noteWrite(name: string): void {
    this.#recorded = this.#recorded.filter((other) => other !== name);
  }

  /** True if the view changed. */
  readAttributes(): boolean {
    const last = this.#reading;
    if (!this.isWholePage) this.#followHost(last.given);
    const present = settingNames.filter((name) => this.#element.hasAttribute(name));
    const given: Settings = Object.fromEntries(present.map((name) => [name, this.#element.getAttribute(name)]));
    const reading = readSettings(given, last, !this.isWholePage);
    const changed = settingNames.some((name) => reading.used[name] !== last.used[name]);
    this.#reading = changed ? reading : { ...reading, view: last.view };
    for (const name of ['hide', 'open'] as const)
      if (given[name] !== last.given[name]) this.authors[name] = this.view[name];
    return changed;
  }

  /** In an embed, a bad attribute stays for its author to mend, unless the change gives that name a new value. */
  change(patch: Partial<View>): void {
    const last = this.#reading;
    const view = { ...last.view, ...patch };
    const boardKept = sameBoard(last.view, view);
    const isKept = (name: SettingName): boolean =>
      boardNames.includes(name) ? boardKept : view[name as keyof View] === last.view[name as keyof View];
    const bad = this.isWholePage ? [] : settingNames.filter((name) => name in last.faults && isKept(name));
    const used = boardKept ? settingsOf(view, last.used) : writeView(view);
    // The host's own `from` stays written, or its next `step` would move it.
    const start = this.isStartGiven && { from: String(view.from) };
    const given = { ...used, ...start, ...only(last.given, bad) };
    this.#reading = { given, view, used: { ...used, ...start }, faults: only(last.faults, bad) };
    const isOurs = (name: SettingName): boolean => this.#recorded.includes(name) || given[name] !== last.given[name];
    const recorded = records.map(([name]) => name).filter(isOurs);
    writeAttributes(this.#element, given);
    this.#recorded = recorded;
  }

  /** The host owns the question. When it sets another, what the reader did with the last one goes. */
  #followHost(last: Settings): void {
    const isChanged = (name: SettingName): boolean => (this.#element.getAttribute(name) ?? undefined) !== last[name];
    for (const [name, question] of records) {
      if (this.#recorded.includes(name) && question.some(isChanged)) this.#element.removeAttribute(name);
    }
  }
}
