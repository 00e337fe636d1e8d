import type { Board } from '../engine/problem.ts';
import {
  boardNames,
  defaultView,
  readView,
  type Settings,
  sameBoard,
  settingNames,
  type View,
  writeView,
} from '../formats/view.ts';

/** An element's last good view, kept in step with its attributes in both directions. */
export class ViewState {
  view = defaultView;
  /** The panels as they were last chosen from outside, before the reader changed any. */
  authors: Pick<View, 'hide' | 'open'> = defaultView;
  readonly #element: HTMLElement;
  /** Those that gave `view`. */
  #settings: Settings = {};

  constructor(element: HTMLElement) {
    this.#element = element;
  }

  get settings(): Settings {
    const boardSettings = Object.entries(this.#settings).filter(([name]) =>
      boardNames.includes(name as keyof Settings),
    );
    return {
      n: String(this.view.n),
      ...writeView({ ...this.view, queens: [], blocked: [] }),
      ...Object.fromEntries(boardSettings),
    };
  }

  /** True if the view changed. Throws, and keeps the view, if an attribute is bad. */
  readAttributes(): boolean {
    const given = settingNames.filter((name) => this.#element.hasAttribute(name));
    const settings: Settings = Object.fromEntries(given.map((name) => [name, this.#element.getAttribute(name)]));
    const differing = settingNames.filter((name) => settings[name] !== this.#settings[name]);
    if (differing.length === 0) return false;
    const board: Board | undefined = differing.some((name) => boardNames.includes(name)) ? undefined : this.view;
    const view = readView(settings, board);
    const { moves, crosses } =
      board && !differing.includes('moves') && !differing.includes('crosses') ? this.view : view;
    this.view = { ...view, moves, crosses };
    this.#settings = settings;
    if (differing.includes('hide') || differing.includes('open')) this.authors = { hide: view.hide, open: view.open };
    return true;
  }

  change(patch: Partial<View>): void {
    const view = { ...this.view, ...patch };
    const boardKept = sameBoard(this.view, view);
    this.view = view;
    // A board may have a million squares, so it is only written again when it changes.
    this.#settings = boardKept ? this.settings : writeView(view);
    for (const name of settingNames) {
      const text = this.#settings[name];
      if (text === undefined) this.#element.removeAttribute(name);
      else if (text !== this.#element.getAttribute(name)) this.#element.setAttribute(name, text);
    }
  }
}
