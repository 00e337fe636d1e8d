import { html, LitElement, nothing, type TemplateResult, unsafeCSS } from 'lit';
import { isHidden, screenOf } from '../formats/panels.ts';
import {
  defaultView,
  type Mode,
  placeIn,
  readView,
  resized,
  type Settings,
  sameBoard,
  settingNames,
  type View,
} from '../formats/view.ts';
import './board/board-element.ts';
import { FocusKeeper } from './common/focus-keeper.ts';
import { passKey } from './common/keys.ts';
import { Memory } from './common/memory.ts';
import { faultOf, Messages } from './common/messages.ts';
import type { Host, ModeElement } from './common/mode-element.ts';
import { createSwatches } from './common/palette.ts';
import { createSchemeProbe, followPrinting, keepOwnKeys } from './guest.ts';
import { header } from './header.ts';
import { isCheap, whenIdle } from './idle-start.ts';
import { readStep } from './learn/player.ts';
import { screenElements } from './modes.ts';
import { placeholder } from './placeholder.ts';
import type { NQueensControls } from './public.ts';
import { historyOf } from './puzzle/history.ts';
import { adoptEarlyProperties, reflectAttributes } from './reflection.ts';
import { withReview } from './review/entry.ts';
import styles from './styles/index.css';
import { ViewState } from './view-state.ts';

/** `<n-queens>`: reads its attributes as a view, and shows that view's mode. */
export class NQueensElement extends LitElement implements NQueensControls {
  static override styles = unsafeCSS(styles);

  static override get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: Lit prepares the class that this is read on
    return [...super.observedAttributes, ...settingNames, 'loading'];
  }

  readonly #state = new ViewState(this);
  readonly #swatches = createSwatches();
  readonly #schemeProbe = createSchemeProbe();
  readonly #visibility = new IntersectionObserver((entries) =>
    this.#setVisible(entries.at(-1)?.isIntersecting ?? false),
  );
  readonly #leftAt = new Map<Mode, View>();
  readonly #messages = new Messages((fault) => this.#fire('nq-error', fault));
  #mode: ModeElement | undefined;
  #connection: AbortController | undefined;
  #attributesChanged = true;
  #visible = false;
  #started = false;
  #announcement = '';

  readonly #host: Host = {
    element: this,
    memory: () => new Memory(this.#state.isWholePage ? 'sessionStorage' : undefined),
    change: (patch, { replace = false } = {}) => {
      this.#readAttributes();
      const before = this.#state.view;
      this.#state.change(patch);
      this.#viewChanged(before, replace);
    },
    report: (error, control) => {
      this.#messages.show(error, control);
      this.requestUpdate();
    },
    withdraw: (error) => {
      this.#messages.withdraw(error);
      this.requestUpdate();
    },
    offers: (panel) => this.#state.isWholePage || !isHidden(this.#state.authors, panel),
    announce: (text) => {
      this.#announcement = text;
      this.requestUpdate();
    },
    fire: (type, detail) => this.#fire(type, detail),
  };

  constructor() {
    super();
    new FocusKeeper(this, () => this.renderRoot.querySelector('.header [aria-pressed="true"]'));
  }

  get settings(): Settings {
    this.#readAttributes();
    return this.#state.settings;
  }

  // The next two pass on what ModeElement describes. They are for the page's Share dialog, and are not public.

  get showsMoreThanSettings(): boolean {
    return this.#mode?.showsMoreThanView ?? false;
  }

  proposeExercise(): void {
    this.#control((mode) => mode.proposeExercise?.());
  }

  play(): void {
    this.#control((mode) => mode.play?.());
  }

  pause(): void {
    this.#control((mode) => mode.pause?.());
  }

  seek(step: number | string): void {
    this.#readAttributes();
    if (this.#state.view.mode !== 'learn') return;
    try {
      const wanted = readStep(step);
      const { view, isStartGiven } = this.#state;
      // The attribute changes at once, so that whatever a script sets next comes after this.
      this.#host.change(
        { step: wanted, from: isStartGiven ? view.from : Math.min(view.from, wanted) },
        { replace: true },
      );
      this.#control((mode) => mode.seek?.(mode.view.step));
    } catch (error) {
      this.#host.report(error);
    }
  }

  override attributeChangedCallback(name: string): void {
    this.#state.noteWrite(name);
    this.#attributesChanged = true;
    this.requestUpdate();
  }

  override connectedCallback(): void {
    adoptEarlyProperties(this);
    super.connectedCallback();
    this.#visibility.observe(this);
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    followPrinting(this.renderRoot, signal);
    this.addEventListener('keydown', (event) => passKey(event, this.#mode), { capture: true, signal });
    whenIdle(() => this.#startForPaper(), signal);
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#visibility.disconnect();
    this.#connection?.abort();
    this.#visible = this.#started = false;
    this.#mode?.remove();
    this.#mode = undefined;
    this.requestUpdate();
  }

  #fire(type: string, detail: object): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  #setVisible(visible: boolean): void {
    this.#schemeProbe.read();
    this.#visible = visible;
    this.#started ||= visible;
    this.requestUpdate();
  }

  /** A browser does not wait for workers when it prints, so a view that has not started would print as a bare board. */
  #startForPaper(): void {
    this.#started ||= this.getClientRects().length > 0 && isCheap(this.#state.view);
    this.requestUpdate();
  }

  /** At once if it can be, so that `step` is exact after `pause()`; otherwise after the changes made before it. */
  async #control(act: (mode: ModeElement) => void): Promise<void> {
    if (this.isUpdatePending || !this.#mode || this.#mode.isUpdatePending) {
      this.#started = this.isConnected;
      this.requestUpdate();
      await this.updateComplete;
      await this.#mode?.updateComplete;
    }
    if (this.#mode) act(this.#mode);
  }

  #viewChanged(before: View, replace: boolean): void {
    this.#messages.follow(before, this.#state.view);
    this.#announcement = '';
    this.requestUpdate();
    if (this.hasUpdated) this.#fire('nq-change', { settings: this.settings, replace });
  }

  #readAttributes(): void {
    if (!this.#attributesChanged) return;
    this.#attributesChanged = false;
    const known = this.#state.faults.map((error) => faultOf(error).message);
    const before = this.#state.view;
    const changed = this.#state.readAttributes();
    const faults = this.#state.faults.map(faultOf).filter(({ message }) => !known.includes(message));
    if (changed) {
      historyOf(this.#host).restart(this.#state.view);
      this.#viewChanged(before, true);
    }
    for (const fault of faults) this.#fire('nq-error', fault);
  }

  #chooseMode(mode: Mode): void {
    const { view } = this.#state;
    if (mode === view.mode && screenOf(view) !== 'review') return;
    this.#leftAt.set(view.mode, view);
    const earlier = this.#leftAt.get(mode);
    const place = placeIn(earlier && sameBoard(earlier, view) ? earlier : defaultView);
    this.#host.change({ ...place, ...withReview(view, false), mode, autoplay: false });
  }

  #chooseSize(text: string): void {
    const { n } = readView({ n: text });
    const { view } = this.#state;
    this.#host.change(n === view.n ? {} : resized(view, n));
  }

  protected override willUpdate(): void {
    // A listener for nq-change or nq-error may set attributes in turn.
    while (this.#attributesChanged) this.#readAttributes();
    const { view } = this.#state;
    this.#started ||= this.isConnected && this.getAttribute('loading') === 'eager';
    const ModeClass = this.#started ? screenElements[screenOf(view)] : undefined;
    if (this.#mode?.constructor !== ModeClass) {
      const first = !this.#mode;
      this.#mode = ModeClass && new ModeClass();
      if (first) void this.updateComplete.then(() => this.#fire('nq-ready', { settings: this.settings }));
    }
    if (this.#mode) Object.assign(this.#mode, { host: this.#host, view, visible: this.#visible });
  }

  protected override firstUpdated(): void {
    this.#messages.listen(this.renderRoot);
    this.#schemeProbe.read();
  }

  protected override render(): TemplateResult {
    const { view } = this.#state;
    const actions = {
      chooseMode: (mode: Mode) => this.#chooseMode(mode),
      chooseSize: (text: string) => this.#chooseSize(text),
    };
    const message = (text: string, kind = ''): unknown =>
      text ? html`<p class="error ${kind}" part="error" role="alert">${text}</p>` : nothing;
    return html`${this.#schemeProbe.element}<div class="frame" part="frame" @keydown=${keepOwnKeys}>
      ${isHidden(view, 'header') ? nothing : header(view, actions)}
      ${this.#state.faults.map((error) => message(faultOf(error).message))}
      ${message(this.#messages.general, 'general')}
      ${this.#mode ?? placeholder(view)}
      <span class="unseen" role="status">${this.#announcement}</span>
      ${this.#swatches}
    </div>`;
  }
}

reflectAttributes(NQueensElement.prototype);
customElements.define('n-queens', NQueensElement);
