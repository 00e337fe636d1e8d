// dist/n-queens.js: the API as the global NQueens, and the element.
import * as api from './api.ts';
import { warmUp } from './engine/pool/pool.ts';

// A second copy of the script leaves the first in charge, so that there is one pool.
// An element with the id NQueens is a global too, but an inherited one.
if (!Object.hasOwn(globalThis, 'NQueens')) {
  Object.assign(globalThis, { NQueens: { ...api } });
  // The element needs a browser as it loads. A server may imitate customElements, but has no layout to observe.
  // Unlike import(), require() defines the element before the code that follows this script runs.
  if ('IntersectionObserver' in globalThis) {
    // The site's own page is sure to need a worker, which can start while the page is laid out.
    if (document.querySelector('n-queens[whole-page]')) warmUp();
    // Of the style features that the element needs, this one came to browsers last.
    if (CSS.supports('color', 'color-mix(in oklab, red, red)')) require('./element/n-queens.ts');
    else require('./element/old-browser.ts');
  }
}
