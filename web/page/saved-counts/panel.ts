// The page's list of saved counts, and its door for count files.
import { download } from '../../element/common/files.ts';
import { downloadCount } from '../../element/solve/count-download.ts';
import { countKeeper } from '../../element/solve/count-keeper.ts';
import {
  countKey,
  describeShard,
  fractionDone,
  type SavedCount,
  totalOf,
  wholeCount,
} from '../../engine/saved-count/state.ts';
import { writeLink } from '../../formats/link.ts';
import { counted, duration, percent } from '../../formats/quantities.ts';
import { defaultView, writeView } from '../../formats/view.ts';
import { find } from '../dom.ts';
import { holdsCount, type Outcome, openCountFiles } from './files.ts';
import { Keeper } from './keeper.ts';
import { deleteCount, listCounts, type Stored, unsaved, withLock } from './store.ts';

const keeper = new Keeper();
const rows = new Map<string, HTMLElement>();

function linkTo({ problem, shard }: SavedCount): string {
  const theme = find('main > n-queens').getAttribute('theme');
  const settings = writeView({ ...defaultView, ...problem });
  return writeLink(location.href, { ...settings, ...(shard !== wholeCount && { shard }), ...(theme && { theme }) });
}

function stateOf(saved: SavedCount): string {
  const [fraction, total] = [fractionDone(saved), totalOf(saved)];
  const state = total !== null ? counted(total, 'solution') : fraction === 1 ? 'Done' : `${percent(fraction)} done`;
  const warning = unsaved.has(countKey(saved)) ? '. Not saved: download it to keep it' : '';
  return `${state}, in ${duration(saved.seconds)}${warning}`;
}

function report({ headline, faults }: Pick<Outcome, 'headline' | 'faults'>): void {
  const item = (textContent: string): HTMLElement => Object.assign(document.createElement('li'), { textContent });
  find('#counts-headline').textContent = headline;
  find('#counts-faults').replaceChildren(...faults.map(item));
  find<HTMLDetailsElement>('#counts').open = true;
}

async function remove({ key, saved }: Stored): Promise<void> {
  if (!confirm(`Delete ${saved ? `the saved count of ${describeShard(saved)}` : 'this saved count'}?`)) return;
  try {
    await withLock(key, () => deleteCount(key));
    report({ headline: '', faults: [] });
    keeper.edited([key]);
    find('#counts summary').focus();
  } catch (error) {
    report({ headline: 'It was not deleted', faults: [(error as Error).message] });
  }
}

/** Rows are kept from one refresh to the next, so that a running count does not take the focus from their buttons. */
function fillRow(stored: Stored): HTMLElement {
  const { key, text, saved } = stored;
  const row =
    rows.get(key) ?? (find<HTMLTemplateElement>('#count-row').content.children[0]?.cloneNode(true) as HTMLElement);
  const part = <Found extends HTMLElement>(selector: string): Found => row.querySelector(selector) as Found;
  rows.set(key, row);
  part('a').textContent = saved ? describeShard(saved) : '';
  part('a').hidden = !saved;
  part<HTMLAnchorElement>('a').href = saved ? linkTo(saved) : '';
  part('span').textContent = stored.saved ? stateOf(stored.saved) : stored.fault;
  part('[name=download]').onclick = (): void =>
    saved ? downloadCount(saved) : download('count.json', new Blob([text]));
  part('[name=delete]').onclick = (): Promise<void> => remove(stored);
  return row;
}

async function refresh(): Promise<Stored[]> {
  const counts = await listCounts();
  const list = find('#counts-list');
  const shown = counts.map(fillRow);
  if (shown.length !== list.children.length || shown.some((row) => !row.isConnected)) list.replaceChildren(...shown);
  const unfinished = counts.filter(({ saved }) => saved && fractionDone(saved) < 1).length;
  find('#counts-summary').textContent = unfinished
    ? `${unfinished} unfinished`
    : counts.length
      ? `${counts.length}`
      : '';
  return counts;
}

async function open(files: readonly File[]): Promise<void> {
  const outcome = await openCountFiles(files);
  report(outcome);
  keeper.edited(outcome.keys);
  if (outcome.single && fractionDone(outcome.single) < 1) location.assign(linkTo(outcome.single));
  else find('#counts').scrollIntoView({ block: 'nearest' });
}

/** Only reading a file tells a count from a board, so every dropped file is held up, and boards are sent on. */
function acceptDrops(element: HTMLElement): void {
  const sentOn = new WeakSet<Event>();
  addEventListener('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());
  const onDrop = async (event: DragEvent): Promise<void> => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0 || sentOn.has(event)) return;
    event.preventDefault();
    event.stopPropagation();
    if (await holdsCount(files)) return open(files);
    const dataTransfer = new DataTransfer();
    for (const file of files) dataTransfer.items.add(file);
    const copy = new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true, composed: true });
    sentOn.add(copy);
    element.shadowRoot?.querySelector('nq-board')?.dispatchEvent(copy);
  };
  addEventListener('drop', onDrop, { capture: true });
}

export async function keepCounts(element: HTMLElement): Promise<void> {
  Reflect.set(element, countKeeper, keeper);
  acceptDrops(element);
  const picker = find<HTMLInputElement>('#counts-files');
  find('#counts-open').addEventListener('click', () => picker.click());
  picker.addEventListener('change', () => {
    const files = [...(picker.files ?? [])];
    picker.value = '';
    if (files.length > 0) void open(files);
  });
  keeper.addEventListener('change', refresh);
  // Another tab may have counted meanwhile.
  addEventListener('focus', refresh);
  const panel = find<HTMLDetailsElement>('#counts');
  panel.hidden = false;
  panel.open = (await refresh()).some(({ saved }) => saved && fractionDone(saved) < 1);
}
