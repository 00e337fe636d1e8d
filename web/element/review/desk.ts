import { type Goal, goals } from '../../engine/review/goals.ts';
import type { OutputForm } from '../../engine/review/result.ts';
import { formNames } from '../../formats/review-words.ts';
import type { Host } from '../common/mode-element.ts';
import { fileOf } from '../transfer/offers.ts';
import { TextField } from '../transfer/text-field.ts';

export const nothingPrinted = (): File => fileOf('', 'a program that printed nothing');

/** What a person has brought to the review, and chosen there. It outlasts a visit to Learn, and a reload of the page. */
export class Desk {
  readonly field: TextField;
  /** A class's files. While one of them is `opened`, the field has its text. */
  files: File[] | undefined;
  opened: File | undefined;
  /** The task stays the same from one text to the next, but the form may change with the program. */
  goal: Goal | undefined;
  form: OutputForm | undefined;
  /** Whether something was brought from another screen, and is still to be shown. */
  hasNews = false;
  readonly #host: Host;

  constructor(host: Host) {
    this.#host = host;
    this.field = Object.assign(new TextField(), { host });
    const memory = host.memory();
    const text = memory.read('review-text');
    if (text !== undefined) this.field.set(text ? fileOf(text, 'your last text') : nothingPrinted());
    this.goal = goals.find((goal) => goal === memory.read('review-goal'));
    this.form = (Object.keys(formNames) as OutputForm[]).find((form) => form === memory.read('review-form'));
  }

  /** One text, or a class's files. */
  bring(files: File[]): void {
    const isClass = files.length > 1;
    this.files = isClass ? [...files].sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true })) : undefined;
    this.opened = this.form = undefined;
    this.field.set(isClass ? undefined : files[0]);
    this.hasNews = !this.field.isConnected;
  }

  /** The field has a new text. It ends the marking of a class, unless it is an edit to one of its files. */
  followField(): void {
    if (this.field.isTyped) return;
    this.files = this.opened = this.form = undefined;
  }

  /** Shows one of the class's files, or with none the table again. */
  open(file: File | undefined): void {
    [this.opened, this.form] = [file, undefined];
    this.field.set(file);
  }

  remember(text: string | undefined): void {
    const memory = this.#host.memory();
    memory.write('review-text', text);
    memory.write('review-goal', this.goal);
    memory.write('review-form', this.form);
  }
}

const desks = new WeakMap<Host, Desk>();

export function deskOf(host: Host): Desk {
  const desk = desks.get(host) ?? new Desk(host);
  desks.set(host, desk);
  return desk;
}
