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

/** The settings that record what a reader did, each with the settings that it was done to. */
const answers: [SettingName, readonly SettingName[]][] = [
  ['moves', boardNames],
  ['crosses', boardNames],
  ['from', ['step']],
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
  /** Each attribute's text as it was last set from outside. */
  readonly #fromHost: Settings = {};

  constructor(element: HTMLElement) {
    this.#element = element;
  }

  /** On the site's own page the attributes come from the address, and so belong to the reader, not to an author. */
  get isWholePage(): boolean {
    return this.#element.hasAttribute('whole-page');
  }

  /** Whether the host has set `from`. If not, it only records a `step` that the host set, and gives way to another. */
  get isStartGiven(): boolean {
    return this.#fromHost.from !== undefined;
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
    writeAttributes(this.#element, given);
  }

  /** The host owns the question. When it sets another, what the reader did with the last one goes. */
  #followHost(last: Settings): void {
    const textOf = (name: SettingName): string | undefined => this.#element.getAttribute(name) ?? undefined;
    const changed = settingNames.filter((name) => textOf(name) !== last[name]);
    for (const name of changed) this.#fromHost[name] = textOf(name);
    for (const [name, questions] of answers) {
      const isReaders = textOf(name) !== this.#fromHost[name];
      if (isReaders && questions.some((question) => changed.includes(question))) this.#element.removeAttribute(name);
    }
  }
}
