import type { Host } from '../common/mode-element.ts';
import { TextField } from '../transfer/text-field.ts';

const fields = new WeakMap<Host, TextField>();

/** The field for a program's output. It outlasts the view, so the text is still there after a visit to Learn. */
export function outputField(host: Host): TextField {
  const field = fields.get(host) ?? Object.assign(new TextField(), { host });
  fields.set(host, field);
  return field;
}
