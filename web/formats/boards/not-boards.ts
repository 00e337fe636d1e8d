// What people paste in place of their boards: the program itself, an abridged print, or a crash. Each is refused with
// its remedy, since reading it would give a verdict on boards that the program never found.
import { NQueensError, quote } from '../../engine/errors.ts';
import { unreadable } from './reading.ts';
import { glance } from './scan/prose.ts';

const codeLines = [
  /^#include\s*[<"]|^using\s+[\w. ]+;|^package\s+[\w.]+;?$|^import\s+[\w.{(*"]|^from\s+[\w.]+\s+import\b/,
  /^(def|class|function|func|fn|fun)\s+\w+.*[:{)]$|^(public|private|static|void|int|bool|boolean)\s.*[({]/,
  /^(\}\s*)?(for|while|if|elif|else if)\b.*(\)|[:{]|\);)$/,
  /^(return|yield)\b(\s+\S.*|;)?$|^(print|println|printf|console\.log|System\.out\.print\w*)\s*\(|\bcout\s*<</,
  /^[a-z]\w*(\(.*\))?\s*:-|^[a-z]\w*\s*::\s.*->|<-\s*(function\b|\[)/,
];

/** Throws if the text is a program. Its constants would otherwise be read as boards. */
export function refuseSourceCode(text: string): void {
  const lines = text.slice(0, 30 * glance).split('\n');
  const isCode = (line: string): boolean => codeLines.some((pattern) => pattern.test(line.slice(0, glance).trim()));
  if (lines.filter(isCode).length < 2) return;
  const first = lines.findIndex(isCode) + 1;
  throw new NQueensError('invalid-input', `From line ${first}, this is source code. Run it, and paste what it prints.`);
}

function refuseFirst(pattern: RegExp, text: string, cause: string): void {
  const found = pattern.exec(text);
  if (!found) return;
  let line = 1;
  for (let end = text.indexOf('\n'); end >= 0 && end < found.index; end = text.indexOf('\n', end + 1)) line++;
  throw unreadable(line, `${quote(found[0])} ${cause}`);
}

// As Node, JavaScript, Java, C# and Python print them.
const standIn =
  /\[(?:Array|Object|object \w{1,30})\]|\.\.\. \d{1,9} more items?|\[{1,3}(?:[CIZ]|L[\w.]{1,80};)@[\da-f]{1,8}|System\.\w{1,9}\[,?\]|<[\w. ]{1,80} at 0x[\da-fA-F]{1,16}>/;
const crash =
  /^(?:Traceback(?= \()|Exception in thread|[A-Za-z]{2}[A-Za-z.]{0,80}(?:Error|Exception)(?=:|$)|terminate called)|Segmentation fault/m;

/** Throws if a program crashed, or printed a name or an address in place of a value. */
export function refuseBrokenOutput(text: string): void {
  refuseFirst(crash, text, 'shows that the program crashed. Mend that, or paste only the boards above it');
  refuseFirst(standIn, text, 'stands in for what was not printed. Print the rows or columns of each board in a loop');
}
