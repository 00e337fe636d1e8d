import { html, nothing, type TemplateResult } from 'lit';
import { grouped } from '../../engine/numbers.ts';
import { counted, duration, percent, roughCount, roughDuration } from '../../formats/quantities.ts';
import { icon, icons } from '../common/icons.ts';
import type { BoardCount } from './board-count.ts';
import { downloadCount } from './count-download.ts';

// Before this much of the work or of the time, an extrapolated total says little.
const leastToEstimate = { fraction: 0.002, seconds: 30 };

function note(text: string): TemplateResult {
  return html`<p class="note">${text}</p>`;
}

function headline({ state, total, classes, progress, shard }: BoardCount): TemplateResult | string {
  const share = shard ? ` shard ${shard}` : '';
  if (state === 'refused') return 'Too large to count';
  if (state === 'failed') return 'Not counted';
  if (state === 'offered') return `${roughDuration(progress?.secondsLeft ?? 0)} to count${share}`;
  if (state === 'stopped') return shard ? `Shard ${shard} is paused` : 'The count is paused';
  if (state !== 'done') return `Counting${share}…`;
  if (total === undefined) return `Shard ${shard} is done`;
  if (classes === undefined) return counted(total, 'solution');
  return html`${counted(total, 'solution')}<span class="classes"><span class="unseen">, </span>${grouped(classes)} up to symmetry</span>`;
}

function details(count: BoardCount): TemplateResult | typeof nothing {
  const { state, progress, saved, keeper } = count;
  if (state === 'refused') {
    return note(
      `${count.refusal} Each extra row makes a count about eight times longer, while one solution stays easy to find.`,
    );
  }
  if (!progress || !saved) return nothing;
  if (state === 'done') {
    const time = duration(saved.seconds);
    const next = count.shard ? ' Send its file to whoever adds up the shards.' : '';
    return note(
      (count.recalled
        ? `From a saved count, which took ${time}.`
        : `Counted in ${time} on ${counted(count.workers, 'core')}.`) + next,
    );
  }
  const saving = keeper ? (keeper.trouble ?? 'It is saved as it goes.') : 'It is not saved.';
  if (state === 'offered') return note(`It runs in this tab, and you can stop it at any time. ${saving}`);
  const { fraction, secondsLeft, estimate } = progress;
  const settled = fraction >= leastToEstimate.fraction || saved.seconds >= leastToEstimate.seconds;
  const heading = settled && estimate ? `Heading for about ${roughCount(estimate)} solutions. ` : '';
  return html`<progress aria-label="Progress of the count" value=${fraction}></progress>
    <p>${percent(fraction)} done, ${roughDuration(secondsLeft).toLowerCase()} left</p>
    ${note(heading + (count.asked ? saving : ''))}`;
}

function coresChoice(count: BoardCount): TemplateResult {
  const option = (_: unknown, index: number): TemplateResult =>
    html`<option .selected=${index + 1 === count.workers}>${counted(index + 1, 'core')}</option>`;
  const choose = (event: Event): void => count.useWorkers((event.target as HTMLSelectElement).selectedIndex + 1);
  return html`<select aria-label="Cores to count on" @change=${choose}>${Array.from({ length: count.mostWorkers }, option)}</select>`;
}

function actions(count: BoardCount): TemplateResult | typeof nothing {
  const { state, saved } = count;
  if (!saved || count.total !== undefined) return nothing;
  const [label, path, press] =
    state === 'running'
      ? ['Stop', icons.pause, () => count.stop()]
      : state === 'done'
        ? ['Download the shard', icons.download, () => downloadCount(saved)]
        : [state === 'offered' ? 'Start' : 'Resume', icons.play, () => count.start()];
  // One button that changes its job, so that the keyboard's focus stays on it.
  return html`<div class="row">
    <button part="button" class=${state === 'running' ? '' : 'primary'} @click=${press}>${icon(path)}${label}</button>
    ${state !== 'done' && count.mostWorkers > 1 ? coresChoice(count) : nothing}
  </div>`;
}

export function countCard(count: BoardCount, solved: boolean): TemplateResult {
  return html`<div class="card stack count" part="results">
    <p class="headline" role="status">${count.state === 'refused' && solved ? 'Solved and checked' : headline(count)}</p>
    ${details(count)} ${actions(count)}
  </div>`;
}
