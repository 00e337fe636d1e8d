import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { isHidden, type Panel, panels } from '../../formats/panels.ts';
import type { View } from '../../formats/view.ts';

type Owner = ReactiveControllerHost & { view: View };

/** An element's folded panels. The view's `open` says which start open, and then the reader opens and closes them. */
export class Folds {
  readonly #owner: Owner;
  readonly #open = new Set<Panel>();
  #asked: readonly Panel[] = [];

  constructor(owner: Owner) {
    this.#owner = owner;
  }

  isOpen(panel: Panel): boolean {
    this.#followView();
    return this.#open.has(panel);
  }

  setOpen(panel: Panel, open: boolean): void {
    if (open === this.isOpen(panel)) return;
    if (open) this.#open.add(panel);
    else this.#open.delete(panel);
    this.#owner.requestUpdate();
  }

  /**
   * The panel, unless the view hides it. Content that is given as a function exists only while the panel is open, so
   * it costs nothing until then. A template stays, and keeps what was typed into it.
   */
  render(panel: Panel, content: TemplateResult | (() => unknown)): TemplateResult | typeof nothing {
    if (isHidden(this.#owner.view, panel)) return nothing;
    const open = this.isOpen(panel);
    const onToggle = ({ target }: Event): void => this.setOpen(panel, (target as HTMLDetailsElement).open);
    const shown = typeof content !== 'function' ? content : open ? content() : nothing;
    return html`<details part=${panel} .open=${open} @toggle=${onToggle}><summary>${panels[panel].label}</summary>${shown}</details>`;
  }

  /** Only the panels that join or leave `open` change, so that the others stay as the reader left them. */
  #followView(): void {
    const { open } = this.#owner.view;
    for (const panel of this.#asked) if (!open.includes(panel)) this.#open.delete(panel);
    for (const panel of open) if (!this.#asked.includes(panel)) this.#open.add(panel);
    this.#asked = open;
  }
}
