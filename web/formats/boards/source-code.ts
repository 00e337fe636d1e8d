// A program that is pasted in place of its output. Its constants would otherwise be read as boards.
import { NQueensError } from '../../engine/errors.ts';
import { anyOf, glance } from './scan/patterns.ts';

const codeLine = anyOf(
  '',
  /^#include\s*[<"]|^using\s+[\w. ]+;|^package\s+[\w.]+;?$/,
  /^import\s+[\w.{(*"]|^from\s+[\w.]+\s+import\b/,
  /^(def|class|function|func|fn|fun)\s+\w+.*[:{)]$/,
  /^(public|private|static|void|int|bool|boolean)\s.*[({]/,
  /^(\}\s*)?(for|while|if|elif|else if)\b.*(\)|[:{]|\);)$/,
  /^(return|yield)\b(\s+\S.*|;)?$/,
  /^(print|println|printf|console\.log|System\.out\.print\w*)\s*\(|\bcout\s*<</,
  /^[a-z]\w*(\(.*\))?\s*:-/, // Prolog
  /^[a-z]\w*\s*::\s.*->|<-\s*(function\b|\[)/, // Haskell and R
);

export function refuseSourceCode(text: string): void {
  const lines = text.slice(0, 30 * glance).split('\n');
  const isCode = (line: string): boolean => codeLine.test(line.slice(0, glance).trim());
  if (lines.filter(isCode).length < 2) return;
  const first = lines.findIndex(isCode) + 1;
  throw new NQueensError('invalid-input', `From line ${first}, this is source code. Run it, and paste what it prints.`);
}
