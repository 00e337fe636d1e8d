// The player's buttons, scrubber and step field.
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import type { Goal } from '../../engine/lessons/lesson.ts';
import { grouped } from '../../engine/numbers.ts';
import { counted } from '../../formats/quantities.ts';
import { catalogue } from '../../methods/index.ts';
import { icon, iconButton, icons } from '../common/icons.ts';
import type { ModeElement } from '../common/mode-element.ts';
import { numberField } from '../common/number-field.ts';
import { type Player, readStep } from './player.ts';

const speeds = [1, 2, 4, 10, 30, 100, 1000, 10_000, 100_000, 1_000_000, Infinity];
const toStartIcon = 'M6 5v14M18 5l-7 7 7 7';
const moreIcons = { open: 'M7 14l5-5 5 5', folded: 'M7 10l5 5 5-5' };

function speedOptions(chosen: number | undefined): TemplateResult {
  const options = [...new Set(chosen ? [...speeds, chosen] : speeds)]
    .sort((a, b) => a - b)
    .map((speed) => {
      const label = speed === Infinity ? 'Max' : `${speed.toLocaleString('en-US', { notation: 'compact' })}/s`;
      return html`<option value=${speed} .selected=${live(speed === chosen)}>${label}</option>`;
    });
  return html`<option value="" .selected=${live(!chosen)}>Auto</option>${options}`;
}

/** A local search has restarts in place of backtracks, and no subtrees. */
function jumpsOf(player: Player): TemplateResult {
  const { moment, atStart, atEnd, speed } = player;
  const isLocal = moment && catalogue[moment.method].search === 'local';
  const jump = (label: string, hint: string, goal: Goal): TemplateResult =>
    html`<button part="button" title=${hint} aria-disabled=${atEnd} @click=${() => atEnd || player.jump(goal)}>${label}</button>`;
  const chooseSpeed = ({ target }: Event): void =>
    player.chooseSpeed(Number((target as HTMLSelectElement).value) || undefined);
  return html`<div class="row jumps" part="controls">
    ${iconButton('Back to the start', toStartIcon, () => player.seek(player.firstStep), !atStart)}
    ${jump('Next queen', 'Key: Q', 'queen')}
    ${jump(isLocal ? 'Next restart' : 'Next backtrack', 'Key: B', 'backtrack')}
    ${jump('Next solution', 'Key: S', 'solution')}
    ${isLocal ? nothing : jump('Skip subtree', 'Until the latest queen is taken back. Key: O', 'subtree-end')}
    <label>Speed <select part="field" aria-label="Speed, in steps a second" @change=${chooseSpeed}>
      ${guard([speed], () => speedOptions(speed))}
    </select></label>
  </div>`;
}

function scrubber(player: Player): TemplateResult {
  const { job, moment, firstStep } = player;
  const { explored, marks } = player.timeline;
  const ticks = (): string => {
    const shown = marks.filter((step) => step > firstStep && step <= explored);
    return [
      ...new Set(shown.map((step) => `M${Math.round((500 * (step - firstStep)) / (explored - firstStep))} 0v1`)),
    ].join('');
  };
  const step = job.busy ? player.position : (moment?.frame.step ?? 0);
  return html`<div class="scrubber">
    <svg viewBox="0 0 500 1" preserveAspectRatio="none" aria-hidden="true"><path d=${guard([firstStep, explored, marks.at(-1)], ticks)} /></svg>
    <input type="range" aria-label="Position in the search" min=${firstStep} max=${explored} .value=${live(`${step}`)}
      @input=${(event: Event) => player.seek((event.target as HTMLInputElement).valueAsNumber)}>
  </div>`;
}

function timelineOf(player: Player): TemplateResult {
  const { step = 0, solutions = 0 } = player.moment?.frame ?? {};
  const { explored, complete } = player.timeline;
  // Playing would overwrite a step as it is typed.
  const holdStep = (): void => player.pause();
  return html`<div class="timeline" part="controls">
    ${scrubber(player)}
    <div class="row position note" @focusin=${holdStep}>
      Step ${numberField('Step', grouped(step), (text, field) => player.seek(readStep(text), field))}
      <span class="grow">of ${grouped(explored)}${complete ? '' : '+'}</span>
      <b>${counted(solutions, 'solution')}</b>
    </div>
  </div>`;
}

/** The whole element fills the screen. Some phones and frames do not allow that. */
function fullScreenButton(element: HTMLElement): unknown {
  const toggle = (): unknown =>
    element.matches(':fullscreen') ? document.exitFullscreen() : element.requestFullscreen();
  return document.fullscreenEnabled ? iconButton('Full screen', icons.fit, toggle) : nothing;
}

/** Play and the step buttons lead. The jumps and the speed are folded away under More. */
export class Controls {
  readonly #owner: ModeElement;
  readonly #player: Player;
  #showsMore = false;

  constructor(owner: ModeElement, player: Player) {
    this.#owner = owner;
    this.#player = player;
  }

  render(): TemplateResult {
    const player = this.#player;
    const { playing, atStart, atEnd } = player;
    const toggleMore = (): void => {
      this.#showsMore = !this.#showsMore;
      this.#owner.requestUpdate();
    };
    return html`<div class="row transport" part="controls">
        <button class="primary" part="button" @click=${() => player.toggle()}>
          ${icon(playing ? icons.pause : icons.play)}${playing ? 'Pause' : atEnd ? 'Replay' : 'Play'}</button>
        ${iconButton('Step back', icons.previous, () => player.stepBy(-1), !atStart)}
        ${iconButton('Step forward', icons.next, () => player.stepBy(1), !atEnd)}
        <button class="quiet more" part="button" title="Jumps and speed" aria-expanded=${this.#showsMore} @click=${toggleMore}>
          More${icon(this.#showsMore ? moreIcons.open : moreIcons.folded)}</button>
        ${fullScreenButton(this.#owner.host.element)}
      </div>
      ${this.#showsMore ? jumpsOf(player) : nothing}${timelineOf(player)}`;
  }
}

/** Of a long seek, with a button to stop it. The numbers stay outside the live region, which would read them all out. */
export function seekStatusOf({ job, progress: { reached, target } }: Player): TemplateResult | undefined {
  const status = job.status(target ? `Reaching step ${grouped(target)}` : 'Searching');
  // Step 0 only waits for a worker to start, which is no search to stop.
  if (status === nothing || (job.busy && target === 0)) return undefined;
  return html`${status}<span class="row note">At step ${grouped(reached)}
    ${target ? html`<progress class="grow" aria-label="Progress" max=${target} value=${reached}></progress>` : nothing}</span>`;
}
