// A crash, or a print that leaves boards out. Reading on would give a verdict on only a part of the program's answer.
import { quote } from '../../engine/errors.ts';
import { unreadable } from '../boards/reading.ts';
import { anyOf } from '../boards/scan/patterns.ts';

const crash = anyOf(
  'm',
  /^Traceback(?= \()|^Exception in thread|^terminate called|Segmentation fault/,
  /^[A-Za-z]{2}[A-Za-z.]{0,80}(?:Error|Exception)(?=:|$)/,
);
const standIn = anyOf(
  '',
  /\[(?:Array|Object|object \w{1,30})\]|\.\.\. \d{1,9} more items?/, // JavaScript
  /\[{1,3}(?:[CIZ]|L[\w.]{1,80};)@[\da-f]{1,8}/, // Java: [I@59474f18
  /System\.\w{1,9}\[,?\]/, // C#: System.Int32[]
  /<[\w. ]{1,80} at 0x[\da-fA-F]{1,16}>/, // Python: <generator object solve at 0x7f3c>
);

function refuseFirst(pattern: RegExp, text: string, cause: string): void {
  const found = pattern.exec(text);
  if (!found) return;
  let line = 1;
  for (let end = text.indexOf('\n'); end >= 0 && end < found.index; end = text.indexOf('\n', end + 1)) line++;
  throw unreadable(line, `${quote(found[0])} ${cause}`);
}

/** Throws if a program crashed, or printed a name or an address in place of a value. */
export function refuseBrokenOutput(text: string): void {
  refuseFirst(crash, text, 'shows that the program crashed. Mend that, or paste only the boards above it');
  refuseFirst(standIn, text, 'stands in for what was not printed. Print the rows or columns of each board in a loop');
}
