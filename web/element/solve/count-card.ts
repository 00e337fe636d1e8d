import { html, nothing, type TemplateResult } from 'lit';
import { grouped } from '../../engine/numbers.ts';
import { readShard, type SavedCount } from '../../engine/saved-count/state.ts';
import { lifetimeSeconds } from '../../engine/waits.ts';
import { countFileName, writeCountFile } from '../../formats/count-file.ts';
import { compareWithPublished } from '../../formats/published.ts';
import { counted, duration, percent, roughCount, roughDuration } from '../../formats/quantities.ts';
import { download } from '../common/files.ts';
import { icon, icons } from '../common/icons.ts';
import type { BoardCount } from './board-count.ts';

type Content = TemplateResult | typeof nothing;

function note(...sentences: (string | false | undefined)[]): Content {
  const text = sentences.filter(Boolean).join(' ');
  return text ? html`<p class="note">${text}</p>` : nothing;
}

function button(label: unknown, press: () => void, style = ''): TemplateResult {
  return html`<button part="button" class=${style} @click=${press}>${label}</button>`;
}

function headline({ state, total, classes, progress, shard, kept }: BoardCount): TemplateResult | string {
  const share = shard ? ` shard ${shard}` : '';
  if (state === 'refused') return 'Too large to count';
  if (state === 'failed') return 'Not counted';
  if (state !== 'done' && kept?.elsewhere) return `Counting${share} in another tab…`;
  if (state === 'offered') return `${roughDuration(progress?.secondsLeft ?? 0)} to count${share}`;
  if (state === 'stopped') return shard ? `Shard ${shard} is paused` : 'The count is paused';
  if (state !== 'done') return `Counting${share}…`;
  if (total === undefined) return shard ? `Shard ${shard} is done` : 'No total';
  if (classes === undefined) return counted(total, 'solution');
  return html`${counted(total, 'solution')}<span class="unseen">,</span> <span class="classes">${grouped(classes)} up to symmetry</span>`;
}

function savedShards({ kept }: BoardCount): string {
  return kept?.shards.length ? counted(kept.shards.length, 'saved shard') : '';
}

function origin(count: BoardCount, { seconds }: SavedCount): string {
  const { recalled, workers } = count;
  const [time, shards] = [duration(seconds), savedShards(count)];
  if (recalled) return `${shards ? `Added up from ${shards}` : 'From a saved count'}, which took ${time}.`;
  return shards ? `Counted in ${time}, with ${shards}.` : `Counted in ${time} on ${counted(workers, 'core')}.`;
}

/** One quiet line about a finished count: where it came from, and a tick if it equals the published one. */
function resultNote(count: BoardCount): Content {
  const { state, saved, total, classes, awaitsClasses } = count;
  if (state !== 'done' || !saved) return nothing;
  const compared = compareWithPublished(saved.problem, { all: total, classes });
  const tick = html`<a class="published" href="https://oeis.org/A000170" target="_blank" title=${compared?.sentence ?? ''}
    >${icon(icons.done)}Matches OEIS</a>`;
  return html`<p class="note">${origin(count, saved)} ${compared?.agrees ? tick : nothing}
      ${awaitsClasses ? 'Now counting them up to symmetry…' : nothing}</p>
    ${compared?.agrees === false ? html`<p class="error">${compared.sentence}</p>` : nothing}`;
}

/** How the work so far could be lost, with this tab or with the browser's storage. */
function riskTo({ keeper }: BoardCount, saved: SavedCount): string | undefined {
  return keeper ? keeper.riskTo(saved) : 'It is not saved.';
}

function shardNote({ shard, state }: BoardCount, { unique }: SavedCount): Content {
  if (!shard) return nothing;
  return note(
    `This is one of ${counted(readShard(shard).of, 'part')} of the whole count${unique ? ' up to symmetry' : ''}.`,
    `${state === 'done' ? 'Send' : 'When it is done, send'} its file to whoever adds them up.`,
  );
}

function details(count: BoardCount): Content {
  const { state, progress, saved, shownFraction, kept, refusal } = count;
  if (refusal) return note(refusal);
  if (!progress || !saved || state === 'starting') return nothing;
  if (state === 'done') return html`${resultNote(count)} ${shardNote(count, saved)}`;
  const { fraction, secondsLeft, estimate } = progress;
  const offered = state === 'offered';
  const meter = html`<progress aria-label="Progress of the count" value=${fraction}></progress>
    <p>${percent(fraction)} done${offered ? ' so far' : `, ${roughDuration(secondsLeft).toLowerCase()} left`}</p>`;
  return html`${shownFraction === undefined ? nothing : meter}
    ${note(
      secondsLeft > lifetimeSeconds && 'It cannot finish in a lifetime.',
      savedShards(count) && `That includes ${savedShards(count)}.`,
      state === 'stopped' && kept?.missing.join(' '),
      !offered && estimate > 0n && `Heading for about ${roughCount(estimate)} solutions in all.`,
      offered && 'You can stop it at any time.',
      (offered || count.asked) && (riskTo(count, saved) ?? 'It is saved as it goes.'),
    )}
    ${shardNote(count, saved)}`;
}

function coresChoice(count: BoardCount): TemplateResult {
  const option = (_: unknown, index: number): TemplateResult =>
    html`<option .selected=${index + 1 === count.workers}>${counted(index + 1, 'core')}</option>`;
  const choose = (event: Event): void => count.useWorkers((event.target as HTMLSelectElement).selectedIndex + 1);
  return html`<select aria-label="Cores to count on" @change=${choose}>${Array.from({ length: count.mostWorkers }, option)}</select>`;
}

function actions(count: BoardCount): Content {
  const { state, saved, progress, shard, kept, keeper, asked, host } = count;
  const isDone = state === 'done';
  if (!saved || !progress || state === 'starting' || (isDone ? !shard : kept?.elsewhere)) return nothing;
  const save = (): void =>
    download(countFileName(saved), new Blob([writeCountFile(saved)], { type: 'application/json' }));
  const [label, path, press] =
    state === 'running'
      ? ['Stop', icons.pause, () => count.stop()]
      : isDone
        ? ['Download the shard', icons.download, save]
        : [state === 'offered' ? 'Start' : 'Resume', icons.play, () => count.start()];
  const maySplit = !shard && (state === 'offered' || asked) && progress.fraction < 1;
  // The first button changes its job, so that the keyboard's focus stays on it.
  return html`<div class="count-actions">
    ${button(html`${icon(path)}${label}`, press, state === 'running' ? '' : 'primary')}
    ${!isDone && asked && count.mostWorkers > 1 ? coresChoice(count) : nothing}
    ${!isDone && asked && riskTo(count, saved) ? button('Download', save, 'quiet') : nothing}
    ${shard ? button('See the whole count', () => host.change({ shard: undefined, unique: false })) : nothing}
    ${maySplit ? keeper?.renderSplit(saved, progress.secondsLeft / (1 - progress.fraction)) : nothing}
  </div>`;
}

/** `whyNone` is given for a board that is known to have no solution, which may be long before its count ends. */
export function countCard(count: BoardCount, solved: boolean, whyNone?: string): TemplateResult {
  const { state, total, kept } = count;
  const hasNone = whyNone !== undefined;
  const title = hasNone ? 'No solution' : state === 'refused' && solved ? 'Solved and checked' : headline(count);
  const faults = kept?.faults.map((fault) => html`<p class="error">${fault}</p>`);
  return html`<div class="stack count" part="results" tabindex="-1">
    <p class="headline ${total ? 'total' : ''}" role="status">${title}</p>
    ${hasNone ? html`${note(whyNone)} ${resultNote(count)}` : html`${details(count)} ${faults} ${actions(count)}`}
  </div>`;
}
