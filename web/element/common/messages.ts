import { NQueensError } from '../../engine/errors.ts';
import { reveal } from './inner-element.ts';

export interface Fault {
  code: NQueensError['code'] | 'internal';
  message: string;
}

const refusal = 'refusal';
const controls = 'button, summary, input, select, textarea, canvas';

export function faultOf(error: unknown): Fault {
  const { code, message } = error instanceof NQueensError ? error : { code: 'internal' as const, message: `${error}` };
  return { code, message };
}

/** For a control that has no host at hand. It does the same as `host.report(error, control)`. */
export function refuseAt(control: Element, error: unknown): void {
  control.dispatchEvent(new CustomEvent(refusal, { detail: error, bubbles: true }));
}

/** The message goes under the control's whole row, so that the row keeps its shape. */
function rowOf(control: Element): Element {
  const row = control.parentElement?.closest('.row');
  return row ? rowOf(row) : control;
}

/** Shows why the reader's last action was refused, beside its control, until they do something else. */
export class Refusals {
  readonly #message = Object.assign(document.createElement('p'), { className: 'error refusal' });
  readonly #onShown: (fault: Fault) => void;

  constructor(root: EventTarget, onShown: (fault: Fault) => void) {
    this.#onShown = onShown;
    this.#message.setAttribute('part', 'error');
    this.#message.setAttribute('role', 'alert');
    root.addEventListener(refusal, (event) => this.show((event as CustomEvent).detail, event.target as Element));
    // These are captured, so the old message has gone before the new action can give one.
    for (const type of ['input', 'paste', 'drop']) root.addEventListener(type, () => this.clear(), true);
    root.addEventListener('click', ({ target }) => (target as Element).closest(controls) && this.clear(), true);
  }

  show(error: unknown, control: Element): void {
    const fault = faultOf(error);
    this.#message.textContent = fault.message;
    rowOf(control).after(this.#message);
    reveal(this.#message);
    this.#onShown(fault);
  }

  withdraw(error: unknown): void {
    if (this.#message.textContent === faultOf(error).message) this.clear();
  }

  clear(): void {
    this.#message.remove();
  }
}
