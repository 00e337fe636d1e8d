import { html, nothing, type ReactiveController, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { isAbort } from '../../engine/errors.ts';
import { meterWork } from '../../engine/work-meter.ts';
import type { Host } from './mode-element.ts';

/** A link may start this much computing; more needs a click. */
export const unaskedMs = 3000;
const slowMs = 250;

/** Call `signal.throwIfAborted()` between an `await` and storing its result, so that a stale result is never shown. */
type Work = (signal: AbortSignal) => Promise<void>;

interface Options {
  /** Unless a person asked for it, the job stops after a few seconds of work, and `status` offers to go on. */
  asked?: boolean;
  /** The control that started it, beside which an error is shown. */
  control?: Element | null;
}

/** One job at a time: a new one cancels the last, and so does the element's removal. Its end renders the element. */
export class Job implements ReactiveController {
  /** `slow` is running, for long enough to say so. */
  state: 'idle' | 'running' | 'slow' | 'stopped' = 'idle';
  readonly #owner: ReactiveControllerHost & { host: Host };
  #running: AbortController | undefined;
  #work: Work | undefined;
  /** What the last job failed with. Its message goes when another starts, or with the element that ran it. */
  #error: unknown;
  #fraction = 0;
  /** How much more work it may do before it stops. */
  #allowedMs = 0;

  constructor(owner: ReactiveControllerHost & { host: Host }) {
    this.#owner = owner;
    owner.addController(this);
  }

  get busy(): boolean {
    return this.state === 'running' || this.state === 'slow';
  }

  /** For the engine's calls that know how far they are. `status` then has a bar. */
  readonly onProgress = ({ fraction }: { fraction: number }): void => {
    this.#fraction = fraction;
    if (this.state === 'slow') this.#owner.requestUpdate();
  };

  hostDisconnected(): void {
    this.#withdrawError();
    this.cancel();
  }

  start(work: Work, { asked = false, control }: Options = {}): void {
    this.#withdrawError();
    this.#fraction = 0;
    this.#enter('running');
    this.#work = work;
    this.#running = new AbortController();
    const { signal } = this.#running;
    const slow = setTimeout(() => {
      this.state = 'slow';
      this.#owner.requestUpdate();
    }, slowMs);
    signal.addEventListener('abort', () => clearTimeout(slow));
    this.#allowedMs = asked ? Infinity : unaskedMs;
    meterWork(signal, (milliseconds) => {
      if (signal.aborted) return;
      this.#allowedMs -= milliseconds;
      if (this.#allowedMs < 0) this.#enter('stopped');
    });
    work(signal)
      .catch((error) => {
        if (signal.aborted || isAbort(error)) return;
        this.#error = error;
        this.#owner.host.report(error, control ?? undefined);
      })
      .then(() => signal.aborted || this.#enter('idle'));
  }

  /** Lets the job under way take as long as one that a person asked for. */
  allow(): void {
    this.#allowedMs = Infinity;
  }

  cancel(): void {
    this.#enter('idle');
  }

  /** Says what a slow job is `doing` ("Finding a solution"), with a button to stop it or to go on. */
  status(doing: string): TemplateResult | typeof nothing {
    if (this.state !== 'slow' && this.state !== 'stopped') return nothing;
    const stopped = this.state === 'stopped';
    const toggle = (): void => (stopped ? this.start(this.#work as Work, { asked: true }) : this.#enter('stopped'));
    return html`<div class="row">
      ${stopped ? nothing : html`<span class="spinner"></span>`}
      <span class="grow" role="status">${doing}${stopped ? ' takes a while.' : '…'}</span>
      <button part="button" class=${stopped ? 'primary' : ''} @click=${toggle}>${stopped ? 'Go on' : 'Stop'}</button>
    </div>${stopped || this.#fraction === 0 ? nothing : html`<progress aria-label=${doing} value=${this.#fraction}></progress>`}`;
  }

  #withdrawError(): void {
    if (this.#error) this.#owner.host.withdraw(this.#error);
    this.#error = undefined;
  }

  #enter(state: Job['state']): void {
    this.#running?.abort();
    this.state = state;
    this.#owner.requestUpdate();
  }
}
