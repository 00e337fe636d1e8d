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
  /** Whether `from` was set from outside. Otherwise it only records the `step` that was. */
  #isFromGiven = false;

  constructor(element: HTMLElement) {
    this.#element = element;
  }

  /** On the site's own page the attributes come from the address, and so belong to the reader, not to an author. */
  get isWholePage(): boolean {
    return this.#element.hasAttribute('whole-page');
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
    this.#followStart(last.given);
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
    const start = this.#isFromGiven && { from: String(view.from) };
    const given = { ...used, ...start, ...only(last.given, bad) };
    this.#reading = { given, view, used: { ...used, ...start }, faults: only(last.faults, bad) };
    writeAttributes(this.#element, given);
  }

  /** A script that sets `step`, and has never set `from`, starts a new figure there. An address is always whole. */
  #followStart(last: Settings): void {
    if (this.isWholePage) return;
    const [step, from] = ['step', 'from'].map((name) => this.#element.getAttribute(name) ?? undefined);
    if (from !== last.from) this.#isFromGiven = from !== undefined;
    else if (step !== last.step && !this.#isFromGiven) this.#element.removeAttribute('from');
  }
}
