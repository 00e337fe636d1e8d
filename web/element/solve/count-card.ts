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
import './count-split.ts';

// Before this much of the work or of the time, an extrapolated total says little.
const leastToEstimate = { fraction: 0.002, seconds: 30 };

type Content = TemplateResult | typeof nothing;

function note(...sentences: (string | false | undefined)[]): Content {
  const text = sentences.filter(Boolean).join(' ');
  return text ? html`<p class="note">${text}</p>` : nothing;
}

function headline({ state, total, classes, progress, shard, elsewhere }: BoardCount): TemplateResult | string {
  const share = shard ? ` shard ${shard}` : '';
  if (state === 'refused') return 'Too large to count';
  if (state === 'failed') return 'Not counted';
  if (state !== 'done' && elsewhere) return `Counting${share} in another tab…`;
  if (state === 'offered') return `${roughDuration(progress?.secondsLeft ?? 0)} to count${share}`;
  if (state === 'stopped') return shard ? `Shard ${shard} is paused` : 'The count is paused';
  if (state !== 'done') return `Counting${share}…`;
  if (total === undefined) return `Shard ${shard} is done`;
  if (classes === undefined) return counted(total, 'solution');
  return html`${counted(total, 'solution')}<span class="unseen">,</span> <span class="classes">${grouped(classes)} up to symmetry</span>`;
}

function origin({ recalled, savedShards, workers }: BoardCount, { seconds }: SavedCount): string {
  const [time, shards] = [duration(seconds), counted(savedShards, 'saved shard')];
  if (recalled) return `${savedShards ? `Added up from ${shards}` : 'From a saved count'}, which took ${time}.`;
  return savedShards ? `Counted in ${time}, with ${shards}.` : `Counted in ${time} on ${counted(workers, 'core')}.`;
}

/** One quiet line about a finished count: where it came from, and a tick if it equals the published one. */
export function resultNote(count: BoardCount): Content {
  const { state, saved, total, classes, classesAreSlow } = count;
  if (state !== 'done' || !saved) return nothing;
  const compared = compareWithPublished(saved.problem, { all: total, classes });
  const tick = html`<a class="published" href="https://oeis.org/A000170" target="_blank" title=${compared?.sentence ?? ''}
    >${icon(icons.done)}Matches OEIS</a>`;
  return html`<p class="note">${origin(count, saved)} ${compared?.agrees ? tick : nothing}
      ${classesAreSlow ? 'Now counting them up to symmetry…' : nothing}</p>
    ${compared?.agrees === false ? html`<p class="error">${compared.sentence}</p>` : nothing}`;
}

/** Whether the work so far could be lost with this tab, or with the browser's storage. */
function isAtRisk({ asked, keeper }: BoardCount, saved: SavedCount): boolean {
  return asked && (!keeper || keeper.mayBeCleared || Boolean(keeper.troubleWith(saved)));
}

function savingAdvice(count: BoardCount, saved: SavedCount): string {
  const { keeper } = count;
  if (!keeper) return 'It is not saved.';
  const risk = isAtRisk(count, saved) ? ' This browser may clear its storage, so download the count to be safe.' : '';
  return keeper.troubleWith(saved) ?? `It is saved as it goes.${risk}`;
}

function shardAdvice({ shard, state, keeper }: BoardCount, saved: SavedCount): string | undefined {
  if (!shard) return undefined;
  const part = `This is one of ${counted(readShard(shard).of, 'part')} of the whole count${saved.unique ? ' up to symmetry' : ''}.`;
  if (state !== 'done') return `${part} When it is done, send its file to whoever adds them up.`;
  const kept = keeper && !keeper.troubleWith(saved) ? ' It also adds up here, under Saved counts.' : '';
  return `${part} Send its file to whoever adds them up.${kept}`;
}

function details(count: BoardCount): Content {
  const { state, progress, saved, shownFraction, savedShards } = count;
  if (state === 'refused') {
    return note(count.refusal, 'Each extra row makes a count about eight times longer.');
  }
  if (!progress || !saved || state === 'starting') return nothing;
  if (state === 'done') return html`${resultNote(count)} ${note(shardAdvice(count, saved))}`;
  const { fraction, secondsLeft, estimate } = progress;
  const offered = state === 'offered';
  const settled = fraction >= leastToEstimate.fraction || saved.seconds >= leastToEstimate.seconds;
  const meter = html`<progress aria-label="Progress of the count" value=${fraction}></progress>
    <p>${percent(fraction)} done${offered ? ' so far' : `, ${roughDuration(secondsLeft).toLowerCase()} left`}</p>`;
  return html`${shownFraction === undefined ? nothing : meter}
    ${note(
      secondsLeft > lifetimeSeconds && 'It cannot finish in a lifetime.',
      savedShards > 0 && `That includes the work of ${counted(savedShards, 'saved shard')}.`,
      !offered && settled && estimate > 0n && `Heading for about ${roughCount(estimate)} solutions in all.`,
      offered && 'It runs in this tab, and you can stop it at any time.',
      (offered || count.asked) && savingAdvice(count, saved),
    )}
    ${note(shardAdvice(count, saved))}`;
}

function coresChoice(count: BoardCount): TemplateResult {
  const option = (_: unknown, index: number): TemplateResult =>
    html`<option .selected=${index + 1 === count.workers}>${counted(index + 1, 'core')}</option>`;
  const choose = (event: Event): void => count.useWorkers((event.target as HTMLSelectElement).selectedIndex + 1);
  return html`<select aria-label="Cores to count on" @change=${choose}>${Array.from({ length: count.mostWorkers }, option)}</select>`;
}

function actions(count: BoardCount): Content {
  const { state, saved, elsewhere } = count;
  if (!saved || state === 'starting' || count.total !== undefined) return nothing;
  const save = (): void =>
    download(countFileName(saved), new Blob([writeCountFile(saved)], { type: 'application/json' }));
  const start = ({ currentTarget }: Event): void => count.start(currentTarget as Element);
  const [label, path, press] =
    state === 'running'
      ? ['Stop', icons.pause, () => count.stop()]
      : state === 'done'
        ? ['Download the shard', icons.download, save]
        : [state === 'offered' ? 'Start' : 'Resume', icons.play, start];
  const unfinished = state !== 'done';
  // One button that changes its job, so that the keyboard's focus stays on it.
  return html`<div class="row">
    <button part="button" class=${state === 'running' ? '' : 'primary'} aria-disabled=${unfinished && elsewhere}
      @click=${press}>${icon(path)}${label}</button>
    ${unfinished && !elsewhere && count.mostWorkers > 1 ? coresChoice(count) : nothing}
    ${unfinished && isAtRisk(count, saved) ? html`<button part="button" @click=${save}>${icon(icons.download)}Download</button>` : nothing}
    ${count.shard ? html`<button part="button" @click=${() => count.host.change({ shard: undefined, unique: false })}>See the whole count</button>` : nothing}
  </div>`;
}

/** Only the full page has addresses to give out, and a place to add the shards up. */
function split({ state, asked, shard, keeper, saved, progress, host }: BoardCount): Content {
  const isLong = state === 'offered' || (asked && state !== 'done');
  if (!isLong || shard || !keeper || !saved || !progress || progress.fraction === 1) return nothing;
  const seconds = progress.secondsLeft / (1 - progress.fraction);
  return html`<nq-split .keeper=${keeper} .count=${saved} .seconds=${seconds} .theme=${host.element.getAttribute('theme')}></nq-split>`;
}

export function countCard(count: BoardCount, solved: boolean): TemplateResult {
  return html`<div class="stack count" part="results" tabindex="-1">
    <p class="headline ${count.total === undefined ? '' : 'total'}" role="status">${count.state === 'refused' && solved ? 'Solved and checked' : headline(count)}</p>
    ${details(count)} ${actions(count)} ${split(count)}
  </div>`;
}
