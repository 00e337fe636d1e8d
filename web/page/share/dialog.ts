import { html, nothing, render, type TemplateResult } from 'lit';
import { download } from '../../element/common/files.ts';
import { paletteOf } from '../../element/common/palette.ts';
import { writeAttributes } from '../../element/reflection.ts';
import { controlsDepth, smallBoard } from '../../embed/fit.ts';
import { screenOf } from '../../formats/panels.ts';
import { readView } from '../../formats/view.ts';
import { copyText, find, type PageElement } from '../dom.ts';
import { Choices } from './choices.ts';
import { tabs } from './fields.ts';
import { copyFolds, isPictured } from './panels.ts';
import { kinds, PictureForm } from './pictures/form.ts';
import {
  elementSnippet,
  iframeSnippet,
  isLocal,
  markdownSnippet,
  offlinePage,
  outlineOf,
  pageLink,
  titleOf,
} from './snippets.ts';

const forms = {
  link: { title: 'Link', advice: 'Opens the full page at this view.' },
  iframe: {
    title: 'Iframe',
    advice: 'For a course page, a blog or a notebook: anywhere that takes HTML but no scripts.',
  },
  element: {
    title: 'Element',
    advice: 'For your own pages. It takes their width and colours, and your scripts can drive it.',
  },
  file: {
    title: 'Offline file',
    advice: 'One HTML file with this view and the whole solver in it. It works with no network, from a double click.',
  },
  picture: { title: 'Picture', advice: 'For a README or a forum: the picture, as a link to the live view.' },
};

type Form = keyof typeof forms;

// The link under an embedded view, and the margins round it.
const embedExtraHeight = 48;
const maxIframeHeight = 800;
/** A review is empty in the preview, and grows with its findings. */
const reviewIframeHeight = 640;
/** A frame on the narrowest phone, with a board that can still be played. */
const onPhone = `width: 290px; --nq-board-size: ${smallBoard}px`;
/** A diagram is not drawn anew while it is measured. On a phone, its legend takes up to two more lines. */
const legendHeight = 40;
const redrawMs = 200;

/** write-site.mjs wraps the page's script in this function, since a page on file:// may not fetch its source. */
declare function pageScript(): void;

/** What the preview needs here or on a phone, up to a limit that gives way to the controls. The frame fits its board to it. */
function iframeHeightOf(preview: PageElement): number {
  if (screenOf(outlineOf(preview.settings)) === 'review') return reviewIframeHeight;
  const asShown = preview.offsetHeight;
  preview.style.cssText = onPhone;
  const wanted = Math.min(Math.max(asShown, preview.offsetHeight + legendHeight), maxIframeHeight - embedExtraHeight);
  const height = Math.max(wanted, controlsDepth(preview)) + embedExtraHeight;
  preview.style.cssText = '';
  return Math.ceil(height / 10) * 10;
}

/** Offers a view as a link, two snippets, a file and a picture. They follow the preview, which is a copy of the view. */
export class ShareDialog {
  readonly #dialog = find<HTMLDialogElement>('#share');
  readonly #pictures = new PictureForm(() => this.#render());
  readonly #site: URL;
  #source!: PageElement;
  #preview!: PageElement;
  #choices!: Choices;
  #form: Form;
  #text: string | undefined;
  #status = '';
  #redrawing: ReturnType<typeof setTimeout> | undefined;

  constructor(site: URL) {
    this.#site = site;
    this.#form = isLocal(site) ? 'file' : 'link';
    this.#dialog.addEventListener('close', () => {
      if (this.#dialog.open) return;
      void this.#pictures.show(undefined);
      render(nothing, this.#dialog);
    });
  }

  open(element: PageElement, form = this.#form): void {
    // Pausing drops `autoplay`, and brings `step` up to date.
    const { autoplay } = element;
    element.pause();
    // It is new each time, since an element remembers earlier boards for Undo.
    const preview = document.createElement('n-queens') as PageElement;
    [this.#source, this.#preview] = [element, preview];
    writeAttributes(preview, { ...element.settings, autoplay: undefined });
    copyFolds(element, preview);
    preview.setAttribute('loading', 'eager');
    preview.addEventListener('nq-change', () => this.#update());
    this.#choices = new Choices(preview, autoplay, () => this.#render());
    this.#dialog.showModal();
    this.#choose(form);
    const root = preview.shadowRoot as ShadowRoot;
    const followFolds = (): unknown => requestAnimationFrame(() => copyFolds(preview, preview));
    root.addEventListener('click', ({ target }) => {
      // Not before a click: a fold that opens as the preview starts may not have all its figures yet.
      root.addEventListener('toggle', followFolds, { capture: true });
      // A button may switch between the figures of one fold, or change a chart, which no setting holds.
      if (target instanceof HTMLButtonElement) followFolds();
      this.#update();
    });
    const everything = { subtree: true, childList: true, attributes: true };
    new MutationObserver(() => this.#followPreview()).observe(root, everything);
    this.#dialog.querySelector<HTMLElement>('.primary')?.focus();
  }

  async copy(): Promise<void> {
    const copied = await copyText(this.#text ?? '');
    this.#say(copied ? 'Copied.' : 'The browser does not let this page copy. The text is selected: copy it yourself.');
    if (!copied) find('#share-text').focus();
  }

  async #send(url: string): Promise<void> {
    try {
      await navigator.share({ title: titleOf(this.#choices.settings), url });
    } catch (error) {
      // That is only the person closing the sheet.
      if ((error as DOMException).name === 'AbortError') return;
      this.#choose('link');
      await this.copy();
    }
  }

  #save(): void {
    const { settings } = this.#choices;
    const name = `${settings.n}-queens${settings.mode ? `-${settings.mode}` : ''}.html`;
    download(name, new Blob([offlinePage(settings, `(${pageScript})()`)], { type: 'text/html' }));
    this.#say(`Look for ${name} in your downloads.`);
  }

  #say(status: string): void {
    this.#status = status;
    this.#render();
  }

  #choose(form: Form): void {
    [this.#form, this.#status] = [form, ''];
    // An iframe's height is measured on the preview, which must be on show first.
    this.#render();
    if (form === 'picture') this.#preview.pause();
    this.#update();
  }

  #update(): void {
    if (!this.#dialog.open) return;
    const { settings } = this.#preview;
    const outline = outlineOf(settings);
    const screen = screenOf(outline);
    if (screen !== 'learn') this.#pictures.kind = 'still';
    const view = screen === 'learn' ? readView(settings) : outline;
    const panels = kinds[this.#pictures.kind].parts.filter((panel) => isPictured(view, panel));
    // A huge completion and a review's findings are in no link, and so are not in the preview.
    const isOnPageAlone = screen === 'review' || (this.#source.showsMoreThanSettings && this.#source.n === view.n);
    const element = isOnPageAlone ? this.#source : this.#preview;
    const palette = paletteOf(this.#source.shadowRoot?.firstElementChild as Element);
    void this.#pictures.show(this.#form === 'picture' ? { view, panels, element, palette } : undefined);
  }

  /** The preview's solution and figures come some time after its settings, and change its height and its still. */
  #followPreview(): void {
    this.#redrawing ??= setTimeout(() => {
      this.#redrawing = undefined;
      if (this.#pictures.kind === 'still' && !this.#pictures.format) this.#update();
      else this.#render();
    }, redrawMs);
  }

  /** Undefined where the board is too large for it. */
  #snippet(): string | undefined {
    const [{ settings }, { image }] = [this.#choices, this.#pictures];
    if (this.#form === 'link') return pageLink(location.href, settings);
    if (this.#form === 'element') return elementSnippet(this.#site, settings);
    if (this.#form === 'iframe') return iframeSnippet(this.#site, settings, iframeHeightOf(this.#preview));
    return image?.file ? markdownSnippet(location.href, settings, image.file, image.words) : '';
  }

  #renderWarnings(): TemplateResult {
    const { protocol, host } = this.#site;
    const loss = html`<p id="share-loss" class="share-warning">The completed board has too many queens to share, so readers
      get it as it was before Complete. To send the solution, use Picture or Export.</p>`;
    const local = html`<p id="share-local" class="share-warning">This page comes from ${protocol === 'file:' ? 'a file' : host}
      on your computer, and readers cannot reach that address. Send them the offline file, or put the site online.</p>`;
    return html`${this.#source.showsMoreThanSettings && this.#form !== 'picture' ? loss : nothing}
      ${isLocal(this.#site) ? local : nothing}`;
  }

  #renderText(style: string): TemplateResult {
    const [form, text] = [this.#form, this.#text];
    const advice =
      text === undefined ? 'This board is too large for an address. Use the element or the file.' : forms[form].advice;
    const field = html`<textarea id="share-text" aria-label="Text to copy" rows=${form === 'iframe' || form === 'element' ? 5 : 3} readonly spellcheck="false"
        .value=${text ?? ''} @focus=${({ target }: Event) => (target as HTMLTextAreaElement).select()}></textarea>
      <button id="share-action" class=${style} @click=${() => this.copy()}>Copy the ${form === 'picture' ? 'Markdown' : form}</button>`;
    const file = html`<button id="share-action" class=${style} @click=${() => this.#save()}>Save the file</button>`;
    return html`${this.#renderWarnings()}
      <p class="share-note">${advice}</p>
      ${form === 'file' ? file : text ? field : nothing}
      <p class="share-note" role="status">${this.#status}</p>`;
  }

  #renderKinds(): TemplateResult {
    const choose = (kind: PictureForm['kind']): void => {
      this.#pictures.kind = kind;
      this.#update();
    };
    const isLesson = screenOf(outlineOf(this.#preview.settings)) === 'learn';
    return html`${isLesson ? tabs('Kind of picture', kinds, this.#pictures.kind, choose) : nothing}${this.#pictures.renderButtons()}`;
  }

  #render(): void {
    if (!this.#dialog.open) return;
    const text = this.#snippet();
    if (text !== this.#text && this.#form !== 'file') this.#status = '';
    this.#text = text;
    const pictures = this.#form === 'picture' ? this.#pictures : undefined;
    const image = pictures?.image;
    const hasShareSheet = 'share' in navigator && matchMedia('(pointer: coarse), (width < 640px)').matches;
    const sent = hasShareSheet && pageLink(location.href, this.#choices.settings);
    // Where only the offline file will reach anyone, it comes first.
    const ordered = isLocal(this.#site) ? Object.assign({ file: forms.file }, forms) : forms;
    // The comparison's chart is chosen with its own buttons, so those stay in sight under its picture.
    const showsPreview =
      !pictures || (pictures.kind === 'still' && isPictured(outlineOf(this.#preview.settings), 'compare'));
    const content = html`<div class="share-choices">
        <div class="share-row">
          <h2 id="share-title">Share this view</h2>
          <button id="share-close" aria-label="Close" @click=${() => this.#dialog.close()}>
            <svg viewBox="0 0 24 24" aria-hidden="true"><path d="M6 6l12 12M18 6L6 18" /></svg>
          </button>
        </div>
        ${sent ? html`<button class="primary" @click=${() => this.#send(sent)}>Send the link…</button>` : nothing}
        ${tabs('Share as', ordered, this.#form, (form) => this.#choose(form))}
        ${pictures ? this.#renderKinds() : this.#renderText(sent ? 'second' : 'primary')}
        ${this.#choices.render(pictures)}
      </div>
      <div class="share-sample" tabindex="0" role="group" aria-label="Preview">
        ${image?.file ? this.#renderText('second') : nothing}
        <h3>Preview</h3>
        ${image ? html`<img id="share-image" src=${image.src} alt=${image.words}>` : nothing}
        <div id="share-preview" ?hidden=${!showsPreview}>${this.#preview}</div>
      </div>`;
    render(content, this.#dialog);
  }
}
