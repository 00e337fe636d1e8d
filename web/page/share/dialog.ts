import { download } from '../../element/common/files.ts';
import { writeAttributes } from '../../element/reflection.ts';
import { screenOf } from '../../formats/panels.ts';
import { copyText, find, type PageElement } from '../dom.ts';
import { Choices, outlineOf, showOpenFolds } from './choices.ts';
import { PictureForm } from './picture.ts';
import { elementSnippet, iframeSnippet, isLocal, linkWith, offlinePage, titleOf } from './snippets.ts';

const advice = {
  link: 'Opens the full page at this view.',
  iframe: 'For a course page, a blog or a notebook: anywhere that takes HTML but no scripts.',
  element: 'For your own pages. It takes their width and colours, and your scripts can drive it.',
  file: 'One HTML file with this view and the whole solver in it. It works with no network, from a double click.',
  picture: 'For a slide or a handout, in the theme on show. SVG stays sharp at any size.',
};

type Form = keyof typeof advice;

// The link under an embedded view, and the margins round it.
const embedExtraHeight = 48;
const maxIframeHeight = 800;
/** A review is empty in the preview, and grows with its findings. */
const reviewIframeHeight = 640;

/** write-site.mjs wraps the page's script in this function, since a page on file:// may not fetch its source. */
declare function pageScript(): void;

function hasShareSheet(): boolean {
  return 'share' in navigator && matchMedia('(pointer: coarse), (width < 640px)').matches;
}

/** Offers a view as a link, two snippets, a file and a picture. They follow the preview, which is a copy of the view. */
export class ShareDialog {
  readonly #dialog = find<HTMLDialogElement>('#share');
  readonly #forms = find('#share-forms');
  readonly #text = find<HTMLTextAreaElement>('#share-text');
  readonly #action = find<HTMLButtonElement>('#share-action');
  readonly #sheet = find<HTMLButtonElement>('#share-sheet');
  readonly #status = find('#share-status');
  readonly #stand = find('#share-preview');
  readonly #choices = new Choices(() => this.#show());
  readonly #pictures = new PictureForm();
  readonly #site: URL;
  /** The page's element until the preview is changed, since it may show more than a link can hold. */
  #pictured: PageElement | undefined;
  #form: Form = 'link';

  constructor(site: URL) {
    this.#site = site;
    this.#action.after(this.#pictures.controls);
    this.#stand.after(this.#pictures.image);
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
    this.#sheet.addEventListener('click', () => this.#send());
    this.#text.addEventListener('focus', () => this.#text.select());
    this.#stand.addEventListener('nq-change', ({ target }) => {
      if (!this.#pictured?.showsMoreThanSettings) this.#pictured = target as PageElement;
      this.#show();
    });
    this.#stand.addEventListener('nq-step', ({ target }) => target === this.#pictured && this.#showPicture());
    new ResizeObserver(() => requestAnimationFrame(() => this.#show())).observe(this.#stand);
    find('#share-close').addEventListener('click', () => this.#dialog.close());
    this.#dialog.addEventListener('close', () => this.#dialog.open || this.#stand.replaceChildren());
  }

  open(element: PageElement, form = this.#form): void {
    // Pausing drops `autoplay`, and brings `step` up to date.
    const { autoplay } = element;
    element.pause();
    this.#pictured = element;
    // It is new each time, since an element remembers earlier boards for Undo.
    const preview = document.createElement('n-queens') as PageElement;
    writeAttributes(preview, { ...element.settings, autoplay: undefined });
    showOpenFolds(element, preview);
    preview.setAttribute('loading', 'eager');
    this.#choices.attach(preview, autoplay);
    this.#stand.replaceChildren(preview);
    preview.shadowRoot?.addEventListener('toggle', () => showOpenFolds(preview, preview), { capture: true });
    find('#share-loss').hidden = !element.showsMoreThanSettings;
    this.#dialog.showModal();
    this.#choose(form);
    const action = form === 'picture' ? this.#pictures.controls.querySelector('button') : this.#action;
    (this.#sheet.hidden ? action : this.#sheet)?.focus();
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

  async #send(): Promise<void> {
    const { settings } = this.#choices;
    try {
      await navigator.share({ title: titleOf(settings), url: linkWith(location.href, settings) });
    } catch (error) {
      // That is only the person closing the sheet.
      if ((error as DOMException).name === 'AbortError') return;
      this.#choose('link');
      await this.copy();
    }
  }

  #choose(form: Form): void {
    this.#form = this.#dialog.dataset.form = form;
    this.#status.textContent = '';
    this.#showPicture();
    this.#show();
  }

  #showPicture(): void {
    if (this.#form === 'picture') this.#pictures.show(this.#pictured?.picture());
    else this.#pictures.hide();
  }

  #snippet(): string | undefined {
    const { settings } = this.#choices;
    if (this.#form === 'file' || this.#form === 'picture') return '';
    if (this.#form === 'link') return linkWith(location.href, settings);
    if (this.#form === 'element') return elementSnippet(this.#site, settings);
    if (screenOf(outlineOf(settings)) === 'review') return iframeSnippet(this.#site, settings, reviewIframeHeight);
    const height = Math.ceil(((this.#stand.firstChild as HTMLElement).offsetHeight + embedExtraHeight) / 10) * 10;
    return iframeSnippet(this.#site, settings, Math.min(height, maxIframeHeight));
  }

  #show(): void {
    if (!this.#dialog.open) return;
    const form = this.#form;
    const snippet = this.#snippet();
    for (const button of this.#forms.querySelectorAll('button')) {
      button.setAttribute('aria-pressed', String(button.value === form));
    }
    find('#share-advice').textContent =
      snippet === undefined ? 'This board is too large for an address. Use the element or the file.' : advice[form];
    if (this.#text.value !== (snippet ?? '')) {
      const selected = document.activeElement === this.#text;
      this.#text.value = snippet ?? '';
      if (selected) this.#text.select();
      else this.#status.textContent = '';
    }
    this.#text.hidden = !snippet;
    this.#text.rows = form === 'link' ? 3 : 5;
    this.#action.hidden = snippet === undefined;
    this.#action.textContent = form === 'file' ? 'Save the file' : `Copy the ${form}`;
    this.#sheet.hidden = !hasShareSheet() || !linkWith(location.href, this.#choices.settings);
    this.#choices.show();
  }

  #save(): void {
    const { settings } = this.#choices;
    const name = `${settings.n}-queens${settings.mode ? `-${settings.mode}` : ''}.html`;
    download(name, new Blob([offlinePage(settings, `(${pageScript})()`)], { type: 'text/html' }));
    this.#status.textContent = `Look for ${name} in your downloads.`;
  }
}
