import type { NQueensElement } from '../../element/public.ts';
import { type Panel, screenOf } from '../../formats/panels.ts';
import { readView, type Settings, type View } from '../../formats/view.ts';
import { find, type PageElement } from '../dom.ts';
import { openIn, showPanels, withPanel } from './panels.ts';
import { type Purpose, type PurposeName, purposeOf, purposes, shownFor } from './purposes.ts';

/** Without the squares, which may be a million, and on which no choice depends. */
export function outlineOf({ queens, blocked, board, moves, crosses, ...others }: Settings): View {
  return readView(others);
}

export function showOpenFolds(source: NQueensElement, preview: NQueensElement): void {
  const open = openIn(source, outlineOf(source.settings));
  preview.open = open.length ? open : undefined;
}

/** The controls that shape what is shared. They change the preview, and show what the preview holds. */
export class Choices {
  readonly #purpose = find<HTMLSelectElement>('#share-purpose');
  readonly #panels = find('#share-panels');
  readonly #autoplay = find<HTMLInputElement>('#share-autoplay');
  readonly #moves = find<HTMLInputElement>('#share-moves');
  /** Each is named after the setting that it holds. */
  readonly #fields = [...document.querySelectorAll<HTMLInputElement | HTMLSelectElement>('#share [data-setting]')];
  #preview!: PageElement;
  /** Kept while the preview shows the puzzle without them. */
  #playersMoves: Pick<Settings, 'moves' | 'crosses'> | undefined;

  constructor(onChange: () => void) {
    this.#purpose.addEventListener('change', () => this.#choosePurpose(this.#purpose.value as PurposeName));
    this.#panels.addEventListener('change', ({ target }) => {
      const { name, checked } = target as HTMLInputElement;
      const { hide, open } = withPanel(outlineOf(this.#preview.settings), name as Panel, checked);
      this.#apply({ hide, open });
    });
    for (const field of this.#fields) {
      field.addEventListener('change', () => {
        if (field.reportValidity()) this.#apply({ [field.name]: field.value });
      });
    }
    this.#moves.addEventListener('change', () => {
      const { moves, crosses } = (this.#moves.checked && this.#playersMoves) || {};
      this.#apply({ moves, crosses });
    });
    this.#autoplay.addEventListener('change', onChange);
  }

  /** What is to be shared. The preview itself never plays unasked, which would move its step. */
  get settings(): Settings {
    const { autoplay: _, language, ...settings } = this.#preview.settings;
    if (settings.mode !== 'learn') return settings;
    const plays = this.#autoplay.checked && !settings.practice;
    return { ...settings, ...(language && { language }), ...(plays && { autoplay: '1' }) };
  }

  attach(preview: PageElement, autoplay: boolean): void {
    this.#preview = preview;
    this.#autoplay.checked = autoplay;
    this.#playersMoves = undefined;
    // A phone has no room for them until they are wanted, and a lesson has too many.
    find<HTMLDetailsElement>('#share-more').open = matchMedia('(width >= 860px)').matches && preview.mode !== 'learn';
  }

  show(): void {
    const { settings } = this.#preview;
    const view = outlineOf(settings);
    const mode = screenOf(view) === 'review' ? 'review' : view.mode;
    this.#showPurposes(view);
    showPanels(this.#panels, view);
    for (const field of this.#fields) {
      if (field !== document.activeElement) field.value = settings[field.name as keyof Settings] ?? '';
    }
    find<HTMLInputElement>('#share [name="until"]').min = String(view.step);
    this.#moves.checked = Boolean(settings.moves ?? settings.crosses);
    if (this.#moves.checked) this.#playersMoves = settings;
    for (const choice of document.querySelectorAll<HTMLElement>('#share [data-for="learn"]'))
      choice.hidden = mode !== 'learn';
    (this.#autoplay.parentElement as HTMLElement).hidden = mode !== 'learn' || view.practice;
    (this.#moves.parentElement as HTMLElement).hidden = mode !== 'puzzle' || !this.#playersMoves;
  }

  #choosePurpose(name: PurposeName): void {
    const { practice, step, until } = this.#preview;
    // A practice's end goes with the practice.
    const end = practice ? undefined : until;
    this.#apply({ ...shownFor(name), until: end });
    // A whole search is far too long to practise, and a lesson at its end has no move left.
    if (name === 'practice' && (end === undefined || end <= step)) this.#proposePractice();
    // The author may have tried the puzzle, and those moves would give its answer away.
    if (name === 'puzzle') this.#apply({ moves: undefined, crosses: undefined });
  }

  #proposePractice(): void {
    this.#apply({ until: undefined });
    this.#preview.proposeExercise();
  }

  #showPurposes(view: View): void {
    const chosen = purposeOf(view) ?? '';
    const offered = Object.entries<Purpose>(purposes).filter(
      ([name, { suits }]) => name === chosen || (suits?.(view) ?? true),
    );
    const options = offered.map(([name, { title }]) => new Option(title, name));
    if (!chosen) options.push(new Option('The panels chosen below', ''));
    // Replacing the options would close the list while it is open.
    const valuesOf = (list: Iterable<HTMLOptionElement>): string => String([...list].map(({ value }) => value));
    if (valuesOf(options) !== valuesOf(this.#purpose.options)) this.#purpose.replaceChildren(...options);
    this.#purpose.value = chosen;
  }

  /** An empty text or list removes its setting. */
  #apply(values: Partial<Record<keyof Settings, unknown>>): void {
    for (const [name, value] of Object.entries(values))
      Reflect.set(this.#preview, name, String(value) ? value : undefined);
  }
}
