import { download } from '../../element/common/files.ts';
import type { NQueensElement } from '../../element/public.ts';
import { writeAttributes } from '../../element/reflection.ts';
import { copyText, find } from '../dom.ts';
import { hiddenPanels, showPanels } from './panels.ts';
import { elementSnippet, iframeSnippet, isLocal, linkWith, offlinePage } from './snippets.ts';

const advice = {
  link: 'Opens the full page at this view.',
  iframe: 'For a course page, a blog or a notebook: anywhere that takes HTML but no scripts.',
  element: 'For your own pages. It takes their width and colours, and your scripts can drive it.',
  file: 'One HTML file with this view and the whole solver in it. It works with no network, from a double click.',
};

type Form = keyof typeof advice;

// The link under an embedded view, and the margins round it.
const embedExtraHeight = 48;
const maxIframeHeight = 800;

/** write-site.mjs leaves the script's own function here: a page on file:// may not fetch it. */
function scriptSource(): string {
  return `(${Reflect.get(globalThis, Symbol.for('n-queens.script'))})()`;
}

/** Offers a view as a link, two snippets and a file. All four follow the preview, which is a copy of the view. */
export class ShareDialog {
  readonly #dialog = find<HTMLDialogElement>('#share');
  readonly #forms = find('#share-forms');
  readonly #text = find<HTMLTextAreaElement>('#share-text');
  readonly #action = find<HTMLButtonElement>('#share-action');
  readonly #status = find('#share-status');
  readonly #panels = find('#share-panels');
  readonly #autoplay = find<HTMLInputElement>('#share-autoplay');
  readonly #moves = find<HTMLInputElement>('#share-moves');
  readonly #preview = document.createElement('n-queens');
  readonly #site: URL;
  #form: Form = 'link';
  /** Kept while the preview shows the puzzle without them. */
  #playersMoves: { moves?: string; crosses?: string } | undefined;

  constructor(site: URL) {
    this.#site = site;
    if (isLocal(site)) {
      this.#form = 'file';
      this.#forms.prepend(find('#share-forms [value="file"]'));
      find('#share-local').hidden = false;
      find('#share-address').textContent = site.protocol === 'file:' ? 'a file' : site.host;
    }
    for (const button of this.#forms.querySelectorAll('button')) {
      button.addEventListener('click', () => this.#choose(button.value as Form));
    }
    this.#action.addEventListener('click', () => (this.#form === 'file' ? this.#save() : this.copy()));
    this.#text.addEventListener('focus', () => this.#text.select());
    this.#panels.addEventListener('change', () => {
      this.#preview.hide = hiddenPanels(this.#panels);
    });
    this.#autoplay.addEventListener('change', () => this.#show());
    this.#moves.addEventListener('change', () => {
      const { moves, crosses } = (this.#moves.checked && this.#playersMoves) || {};
      Object.assign(this.#preview, { moves, crosses });
    });
    this.#preview.setAttribute('loading', 'eager');
    this.#preview.addEventListener('nq-change', () => this.#show());
    new ResizeObserver(() => requestAnimationFrame(() => this.#show())).observe(this.#preview);
    find('#share-close').addEventListener('click', () => this.#dialog.close());
    this.#dialog.addEventListener('close', () => this.#dialog.open || this.#preview.remove());
  }

  open(element: NQueensElement, form = this.#form): void {
    element.pause();
    const { autoplay, ...settings } = element.settings;
    this.#autoplay.checked = autoplay !== undefined;
    this.#playersMoves = undefined;
    writeAttributes(this.#preview, settings);
    find('#share-preview').append(this.#preview);
    this.#dialog.showModal();
    this.#choose(form);
    this.#action.focus();
  }

  async copy(): Promise<void> {
    if (await copyText(this.#text.value)) {
      this.#status.textContent = 'Copied.';
    } else {
      this.#status.textContent = 'The browser does not let this page copy. The text is selected: copy it yourself.';
      this.#text.focus();
      this.#text.select();
    }
  }

  get #settings(): NQueensElement['settings'] {
    const { autoplay: _, ...settings } = this.#preview.settings;
    return settings.mode === 'learn' && this.#autoplay.checked ? { ...settings, autoplay: '1' } : settings;
  }

  #choose(form: Form): void {
    this.#form = form;
    this.#status.textContent = '';
    this.#show();
  }

  #snippet(): string | undefined {
    if (this.#form === 'file') return '';
    if (this.#form === 'link') return linkWith(location.href, this.#settings);
    if (this.#form === 'element') return elementSnippet(this.#site, this.#settings);
    const height = Math.ceil((this.#preview.offsetHeight + embedExtraHeight) / 10) * 10;
    return iframeSnippet(this.#site, this.#settings, Math.min(height, maxIframeHeight));
  }

  #show(): void {
    if (!this.#dialog.open) return;
    const form = this.#form;
    const settings = this.#settings;
    const snippet = this.#snippet();
    for (const button of this.#forms.querySelectorAll('button')) button.ariaPressed = String(button.value === form);
    find('#share-advice').textContent =
      snippet === undefined ? 'This board is too large for an address. Use the element or the file.' : advice[form];
    if (this.#text.value !== (snippet ?? '')) {
      const selected = document.activeElement === this.#text;
      this.#text.value = snippet ?? '';
      if (selected) this.#text.select();
      else this.#status.textContent = '';
    }
    this.#text.hidden = !snippet;
    this.#action.hidden = snippet === undefined;
    this.#action.textContent = form === 'file' ? 'Save the file' : `Copy the ${form}`;
    (this.#autoplay.parentElement as HTMLElement).hidden = settings.mode !== 'learn';
    this.#moves.checked = Boolean(settings.moves ?? settings.crosses);
    if (this.#moves.checked) this.#playersMoves = settings;
    (this.#moves.parentElement as HTMLElement).hidden = settings.mode !== 'puzzle' || !this.#playersMoves;
    showPanels(this.#panels, settings);
  }

  #save(): void {
    const settings = this.#settings;
    const name = `${settings.n}-queens${settings.mode ? `-${settings.mode}` : ''}.html`;
    download(name, new Blob([offlinePage(settings, scriptSource())], { type: 'text/html' }));
    this.#status.textContent = `Look for ${name} in your downloads.`;
  }
}
