// The player's buttons, scrubber and keys.
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import type { Goal } from '../../engine/lessons/methods.ts';
import { grouped } from '../../engine/numbers.ts';
import { counted } from '../../formats/quantities.ts';
import type { View } from '../../formats/view.ts';
import { icon, iconButton, icons } from '../common/icons.ts';
import { consume } from '../common/inner-element.ts';
import { numberField } from '../common/number-field.ts';
import { defaultSpeed, type Player } from './player.ts';

const speeds = [1, 2, 4, 10, 30, 100, 1000, 10_000, 100_000, 1_000_000, Infinity];
const toStartIcon = 'M6 5v14M18 5l-7 7 7 7';

export interface Choices {
  change(patch: Partial<View>): void;
  /** Takes a setting as it was typed. */
  enter(name: 'step' | 'seed', text: string): void;
}

function toggle(player: Player): void {
  if (player.playing) player.pause();
  else player.play();
}

const keys: Record<string, (player: Player) => void> = {
  arrowleft: (player) => player.stepBy(-1),
  arrowright: (player) => player.stepBy(1),
  home: (player) => player.seek(0),
  end: (player) => player.jump('step'),
  ' ': toggle,
  b: (player) => player.jump('backtrack'),
  s: (player) => player.jump('solution'),
  o: (player) => player.jump('subtree-end'),
};

/** A selector for the controls that have their own use for the key. */
function usersOf(key: string): string {
  const fields = 'select,[type=text]';
  if (key === ' ') return `${fields},button,summary,[type=checkbox]`;
  return key.length > 1 ? `${fields},[type=range],.scrolls` : fields;
}

export function onKey(event: KeyboardEvent, player: Player): void {
  const key = event.key.toLowerCase();
  const act = keys[key];
  const isModified = event.ctrlKey || event.metaKey || event.altKey;
  if (!act || isModified || (event.target as Element).matches(usersOf(key))) return;
  consume(event);
  act(player);
}

function speedOptions(chosen: number): TemplateResult[] {
  return [...new Set([...speeds, chosen])]
    .sort((a, b) => a - b)
    .map((speed) => {
      const label = speed === Infinity ? 'max' : `${speed.toLocaleString('en-US', { notation: 'compact' })}/s`;
      return html`<option value=${speed} .selected=${live(speed === chosen)}>${label}</option>`;
    });
}

function scrubber(player: Player): TemplateResult {
  const { timeline, job, moment } = player;
  const { explored, marks } = timeline;
  const ticks = (): string => [...new Set(marks.map((step) => `M${Math.round((500 * step) / explored)} 0v1`))].join('');
  const step = job.busy ? player.position : (moment?.frame.step ?? 0);
  return html`<div class="scrubber">
    <svg viewBox="0 0 500 1" preserveAspectRatio="none" aria-hidden="true"><path d=${guard([explored, marks.at(-1)], ticks)} /></svg>
    <input type="range" aria-label="Position in the search" max=${explored} .value=${live(`${step}`)}
      @input=${(event: Event) => player.seek((event.target as HTMLInputElement).valueAsNumber)}>
  </div>`;
}

/** Of a long seek, with a button to stop it. The numbers stay outside the live region, which would read them all out. */
export function progressOf({ job, progress: { reached, target } }: Player): TemplateResult | undefined {
  const status = job.status(target ? `Reaching step ${grouped(target)}` : 'Searching');
  if (status === nothing) return undefined;
  return html`${status}<span class="reached note">At step ${grouped(reached)}
    ${target ? html`<progress aria-label="Progress" max=${target} value=${reached}></progress>` : nothing}</span>`;
}

export function controlsOf(player: Player, view: View, choices: Choices): TemplateResult {
  const { moment, playing, atEnd, timeline } = player;
  const step = moment?.frame.step ?? 0;
  const speed = view.speed ?? defaultSpeed;
  const isLocal = view.method === 'min-conflicts';
  const jump = (label: string, hint: string, goal: Goal): TemplateResult =>
    html`<button part="button" title=${hint} aria-disabled=${atEnd} @click=${() => atEnd || player.jump(goal)}>${label}</button>`;
  const chooseSpeed = (event: Event): void => {
    choices.change({ speed: Number((event.target as HTMLSelectElement).value) });
    // From here on a person has asked for it, so a fast autoplay does not stop by itself.
    if (playing) player.play();
  };
  // Playing would overwrite a step as it is typed.
  const holdStep = (): void => player.pause();
  return html`<div class="row transport" part="controls">
    ${iconButton('Back to the start', toStartIcon, () => player.seek(0), step > 0)}
    ${iconButton('Step back', icons.previous, () => player.stepBy(-1), step > 0)}
    <button class="primary grow" part="button" @click=${() => toggle(player)}>
      ${icon(playing ? icons.pause : icons.play)}${playing ? 'Pause' : atEnd ? 'Replay' : 'Play'}</button>
    ${iconButton('Step forward', icons.next, () => player.stepBy(1), !atEnd)}
    <select part="field" aria-label="Speed, in steps a second" @change=${chooseSpeed}>
      ${guard([speed], () => speedOptions(speed))}
    </select>
  </div>
  <div class="stack" part="controls">
    ${scrubber(player)}
    <div class="row note" @focusin=${holdStep}>
      Step ${numberField('Step', grouped(step), (text) => choices.enter('step', text))}
      <span class="grow">of ${grouped(timeline.explored)}${timeline.complete ? '' : '+'}</span>
      <b>${counted(moment?.frame.solutions ?? 0, 'solution')}</b>
    </div>
    <div class="row jumps">
      ${jump(isLocal ? 'Next restart' : 'Next backtrack', 'Key: B', 'backtrack')}
      ${jump('Next solution', 'Key: S', 'solution')}
      ${isLocal ? nothing : jump('Skip subtree', 'Until the latest queen is taken back. Key: O', 'subtree-end')}
    </div>
  </div>`;
}
