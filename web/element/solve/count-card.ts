import { html, nothing, type TemplateResult } from 'lit';
import { grouped } from '../../engine/errors.ts';
import { counted, duration, percent, roughCount, roughDuration } from '../../formats/quantities.ts';
import { icon, icons } from '../shared/icons.ts';
import type { BoardCount } from './board-count.ts';

// Below this part of the work, an extrapolated total says little.
const leastFractionToEstimate = 0.002;

function headline(count: BoardCount): TemplateResult | string {
  const { state, total, classes, progress } = count;
  if (state === 'refused') return 'Too large to count';
  if (state === 'failed') return 'Not counted';
  if (state === 'offered') return `About ${roughDuration(progress?.secondsLeft ?? 0)} to count`;
  if (total === undefined) return state === 'stopped' ? 'Count stopped' : 'Counting…';
  if (classes === undefined) return counted(total, 'solution');
  return html`${counted(total, 'solution')}<span class="classes"><span class="unseen">, </span>${grouped(classes)} up to symmetry</span>`;
}

function details(count: BoardCount): TemplateResult | typeof nothing {
  const { state, progress, workers } = count;
  const note = (text: string): TemplateResult => html`<p class="note">${text}</p>`;
  if (state === 'refused') {
    return note(
      `${count.refusal} Each extra row makes a count about eight times longer, while one solution stays easy to find.`,
    );
  }
  if (state === 'offered')
    return note(`It runs in this tab, on ${counted(workers, 'core')}. You can stop it at any time.`);
  if (state === 'done') {
    return note(`Counted in ${duration(count.seconds)} on ${counted(workers, 'core')}.`);
  }
  if (!progress) return nothing;
  const { fraction, secondsLeft, estimate } = progress;
  return html`<progress aria-label="Progress of the count" value=${fraction}></progress>
    <p>${percent(fraction)} done, about ${roughDuration(secondsLeft)} left</p>
    ${note(fraction < leastFractionToEstimate ? 'Too early to estimate the total.' : `Heading for about ${roughCount(estimate)} solutions.`)}`;
}

/** One button that changes its job, so that the keyboard's focus stays on it. */
function action(count: BoardCount): TemplateResult | typeof nothing {
  if (count.state !== 'offered' && count.state !== 'stopped' && count.state !== 'running') return nothing;
  const running = count.state === 'running';
  return html`<div class="row">
    <button part="button" class=${running ? '' : 'primary'} @click=${() => (running ? count.stop() : count.start())}>
      ${icon(running ? icons.pause : icons.play)}${running ? 'Stop' : count.state === 'offered' ? 'Start' : 'Resume'}
    </button>
  </div>`;
}

export function countCard(count: BoardCount): TemplateResult {
  return html`<div class="card stack count" part="results">
    <p class="headline" role="status">${headline(count)}</p>
    ${details(count)} ${action(count)}
  </div>`;
}
