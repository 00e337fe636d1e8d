import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { isHidden, type Panel, panels } from '../../formats/panels.ts';
import type { View } from '../../formats/view.ts';

type Owner = ReactiveControllerHost & { view: View };

/** A function is called only while its panel is open. A template stays, to keep what was typed: in a tab, it hides itself. */
type Content = TemplateResult | (() => unknown);

function shown(content: Content | undefined, isOpen: boolean): unknown {
  if (typeof content !== 'function') return content;
  return isOpen ? content() : nothing;
}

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

  /** The panel, unless the view hides it. */
  render(panel: Panel, content: Content): TemplateResult | typeof nothing {
    return this.renderTabs('', [{ panel, content }]);
  }

  /**
   * One fold for those of the panels that have content and are not hidden. Its tabs show one at a time, though a link
   * may open several. A panel that is alone has no tab, and its label is the title.
   */
  renderTabs(
    title: string,
    all: { panel: Panel; label?: string; content?: Content }[],
  ): TemplateResult | typeof nothing {
    const tabs = all.filter(({ panel, content }) => content && !isHidden(this.#owner.view, panel));
    const offered = tabs.map(({ panel }) => panel);
    const [first] = offered;
    if (!first) return nothing;
    const open = offered.filter((panel) => this.isOpen(panel));
    const show = (chosen?: Panel): void => {
      for (const panel of offered) this.setOpen(panel, panel === chosen);
    };
    const onToggle = ({ target }: Event): void => {
      const isOpen = (target as HTMLDetailsElement).open;
      if (isOpen !== open.length > 0) show(isOpen ? first : undefined);
    };
    const buttons = tabs.map(
      ({ panel, label = panels[panel].label }) =>
        html`<button aria-pressed=${open.includes(panel)} @click=${() => show(panel)}>${label}</button>`,
    );
    const contents = tabs.map(({ panel, content }) => shown(content, open.includes(panel)));
    const stack = html`<div class="stack"><div class="segments" role="group" aria-label=${title}>${buttons}</div>${contents}</div>`;
    return html`<details part=${(open.length > 0 ? open : offered).join(' ')} .open=${open.length > 0} @toggle=${onToggle}>
      <summary>${tabs.length > 1 ? title : panels[first].label}</summary>${tabs.length > 1 ? stack : contents}</details>`;
  }

  /** Only the panels that join or leave `open` change, so that the others stay as the reader left them. */
  #followView(): void {
    const { open } = this.#owner.view;
    for (const panel of this.#asked) if (!open.includes(panel)) this.#open.delete(panel);
    for (const panel of open) if (!this.#asked.includes(panel)) this.#open.add(panel);
    this.#asked = open;
  }
}
