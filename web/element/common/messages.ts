import { NQueensError } from '../../engine/errors.ts';
import type { View } from '../../formats/view.ts';
import { keepInSight } from './inner-element.ts';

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

/** Moving the focus or copying the message is no reason to take it away. */
function isAction({ key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  return !ctrlKey && !metaKey && !['Tab', 'Shift', 'Alt'].includes(key);
}

/** A change to these alone cannot put right what a message says. */
const looks: readonly (keyof View)[] = ['theme', 'labels', 'language'];

/** An element's messages, each of which goes when it may have stopped being true. */
export class Messages {
  /** About the whole view. The element shows it above the view. */
  general = '';
  /** Why the reader's last action was refused. It stands beside that control until they do something else. */
  readonly #refusal = Object.assign(document.createElement('p'), { className: 'error refusal' });
  readonly #onShown: (fault: Fault) => void;

  constructor(onShown: (fault: Fault) => void) {
    this.#onShown = onShown;
    this.#refusal.setAttribute('part', 'error');
    this.#refusal.setAttribute('role', 'alert');
  }

  listen(root: EventTarget): void {
    const clear = (): void => this.#refusal.remove();
    root.addEventListener(refusal, (event) => this.show((event as CustomEvent).detail, event.target as Element));
    // These are captured, so the old message has gone before the new action can give one.
    for (const type of ['input', 'paste', 'drop']) root.addEventListener(type, clear, true);
    root.addEventListener('keydown', (event) => isAction(event as KeyboardEvent) && clear(), true);
    root.addEventListener('click', ({ target }) => (target as Element).closest(controls) && clear(), true);
  }

  show(error: unknown, control?: Element): void {
    const fault = faultOf(error);
    if (control?.isConnected) {
      this.#refusal.textContent = fault.message;
      rowOf(control).after(this.#refusal);
      keepInSight(this.#refusal);
    } else {
      if (fault.message === this.general) return;
      this.general = fault.message;
    }
    this.#onShown(fault);
  }

  withdraw(error: unknown): void {
    const { message } = faultOf(error);
    if (message === this.#refusal.textContent) this.#refusal.remove();
    if (message === this.general) this.general = '';
  }

  follow(before: View, view: View): void {
    const changed = (Object.keys(view) as (keyof View)[]).filter((name) => view[name] !== before[name]);
    if (changed.length === 0 || changed.some((name) => !looks.includes(name))) this.general = '';
    // A playing lesson changes its step by itself. A reader who steps has clicked or pressed a key.
    if (String(changed) !== 'step') this.#refusal.remove();
  }
}
