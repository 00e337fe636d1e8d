// dist/n-queens.js: the API as the global NQueens, and the element.
import * as api from './api.ts';

const scope = globalThis as { NQueens?: typeof api };

// A second copy of the script leaves the first in charge, so that there is one pool.
if (!scope.NQueens) {
  scope.NQueens = api;
  // Lit needs a document as it loads, and a server has none.
  if (globalThis.customElements) void import('./element/n-queens.ts');
}
