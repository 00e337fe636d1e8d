import { html, nothing, type TemplateResult } from 'lit';
import { screenOf } from '../../formats/panels.ts';
import { readView, type Settings, type View } from '../../formats/view.ts';
import { notations } from '../../programs/listing.ts';
import type { PageElement } from '../dom.ts';
import { checkbox, numberField, type Options, select } from './fields.ts';
import { panelSwitches } from './panels.ts';
import { kinds, type PictureForm } from './pictures/form.ts';
import { defaultSpeed, startOf } from './pictures/series.ts';
import { type Purpose, type PurposeName, purposeOf, purposes, shownFor } from './purposes.ts';
import { outlineOf } from './snippets.ts';

const numberings = { '': { title: 'nothing' }, difference: { title: 'column − row' }, sum: { title: 'column + row' } };

/** The controls that shape what is shared. They change the preview, and show what the preview holds. */
export class Choices {
  readonly #preview: PageElement;
  readonly #onChange: () => void;
  /** A phone has no room for the panels until they are wanted, and a lesson has too many. */
  readonly #startsUnfolded: boolean;
  #autoplay: boolean;
  /** Kept while the preview shows the puzzle without them. */
  #playersMoves: Pick<Settings, 'moves' | 'crosses'> | undefined;

  constructor(preview: PageElement, autoplay: boolean, onChange: () => void) {
    this.#preview = preview;
    this.#autoplay = autoplay;
    this.#onChange = onChange;
    this.#startsUnfolded = matchMedia('(width >= 860px)').matches && preview.mode !== 'learn';
  }

  /** What is to be shared. The preview itself never plays unasked, which would move its step. */
  get settings(): Settings {
    const { autoplay: _, language, ...settings } = this.#preview.settings;
    if (settings.mode !== 'learn') return settings;
    const plays = this.#autoplay && !settings.practice;
    return { ...settings, ...(language && { language }), ...(plays && { autoplay: '1' }) };
  }

  /** For a `picture`, its parts take the place of the panels, and its options that of playing. */
  render(picture?: PictureForm): TemplateResult {
    const view = outlineOf(this.#preview.settings);
    const screen = screenOf(view);
    const isLesson = screen === 'learn' || screen === 'practice';
    const switches = panelSwitches(view, (shown) => this.#apply(shown), picture && kinds[picture.kind].parts);
    const toggleAutoplay = (): void => {
      this.#autoplay = !this.#autoplay;
      this.#onChange();
    };
    const autoplay =
      screen === 'learn' ? checkbox('autoplay', 'Start playing when seen', this.#autoplay, toggleAutoplay) : nothing;
    const language = html`<label>Code in ${select('language', notations, view.language, (language) => this.#apply({ language }))}</label>`;
    return html`${picture?.kind === 'handout' ? nothing : html`<label><b>Show</b>${this.#renderPurposes(view)}</label>`}
      ${picture ? switches : nothing}
      ${screen === 'learn' || (isLesson && !picture) ? this.#renderSteps(view, picture) : nothing}
      ${screen === 'puzzle' ? this.#renderMoves() : nothing}
      ${picture ? picture.renderOptions() : autoplay}
      <details id="share-more" ?open=${this.#startsUnfolded && !picture}>
        <summary>${picture ? 'Labels' : 'Panels and labels'}</summary>
        ${picture ? nothing : switches}
        ${isLesson ? language : nothing}
        <label>Number squares by ${select('labels', numberings, view.labels ?? '', (labels) => this.#apply({ labels }))}</label>
      </details>`;
  }

  #renderPurposes(view: View): TemplateResult {
    const chosen = purposeOf(view) ?? '';
    const suited = Object.entries<Purpose>(purposes).filter(
      ([name, { suits }]) => name === chosen || !suits || suits(view),
    );
    const options: Options = Object.fromEntries(suited);
    if (!chosen) options[''] = { title: 'The panels chosen below' };
    return select('purpose', options, chosen, (name) => this.#choosePurpose(name as PurposeName));
  }

  /** An end that the new start has passed is dropped, so that a range never ends before it starts. */
  #renderSteps(view: View, picture?: PictureForm): TemplateResult {
    const { from, step, until, speed } = view;
    const go = (from: number, step: number): void =>
      this.#apply({ from, step, until: until !== undefined && until >= step && until > from ? until : undefined });
    if (picture?.kind === 'still') {
      return html`<label>Step ${numberField('step', step, {}, (step = 0) => go(Math.min(from, step), step))}</label>`;
    }
    const start = view.practice ? from : startOf(view);
    const endAt = (until: number | undefined): void =>
      this.#apply({ from: start, until, step: Math.min(step, until ?? step) });
    const pace = { least: 1, most: 50, placeholder: `${defaultSpeed}` };
    return html`<div class="share-row">
        <label>From step ${numberField('from', start, {}, (from = 0) => go(from, from))}</label>
        <label>to ${numberField('until', until, { least: start, placeholder: picture ? 'a solution' : 'the last' }, endAt)}</label>
      </div>
      ${picture?.kind === 'animation' ? html`<label>Steps a second ${numberField('speed', speed && Math.min(speed, pace.most), pace, (speed) => this.#apply({ speed }))}</label>` : nothing}`;
  }

  #renderMoves(): unknown {
    const { settings } = this.#preview;
    const isIncluded = Boolean(settings.moves ?? settings.crosses);
    if (isIncluded) this.#playersMoves = settings;
    const { moves, crosses } = (!isIncluded && this.#playersMoves) || {};
    return this.#playersMoves
      ? checkbox('moves', 'Include my moves', isIncluded, () => this.#apply({ moves, crosses }))
      : nothing;
  }

  #choosePurpose(name: PurposeName): void {
    const { practice, from, step, until } = outlineOf(this.#preview.settings);
    // The end that was proposed for a practice is of no use to anything else.
    const end = practice ? undefined : until;
    this.#apply({ ...shownFor(name), until: end });
    if (name === 'puzzle') this.#setPuzzle();
    // A whole search is far too long to practise, and an empty range has no move to make.
    if (name === 'practice' && (end === undefined || end <= from)) {
      this.#apply({ from: step, until: undefined });
      this.#preview.proposeExercise();
    }
  }

  /**
   * An author's moves on a puzzle would give its answer away, and so would the overlay. But on an empty board, the moves
   * are the puzzle that the author has made, unless they fill it.
   */
  #setPuzzle(): void {
    const { n, queens, blocked, moves, crosses } = readView(this.#preview.settings);
    if (queens.length + blocked.length === 0 && moves.length < n) {
      this.#playersMoves = undefined;
      this.#apply({ queens: moves, blocked: crosses });
    }
    this.#apply({ moves: undefined, crosses: undefined, overlay: undefined });
  }

  /** An empty text or list removes its setting. */
  #apply(values: Partial<Record<keyof Settings, unknown>>): void {
    for (const [name, value] of Object.entries(values))
      Reflect.set(this.#preview, name, String(value) ? value : undefined);
  }
}
