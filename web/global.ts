// The global NQueens: the API, less the calls for count files, which would make every embed heavier.
import * as engine from './engine/index.ts';
import { AmbiguityError, parseBoards } from './formats/boards/index.ts';

/** The build turns `throw endOfScript` into a return from the whole script. `import()` would add 2 kB of wrappers. */
declare const endOfScript: Error;

// A second copy of the script leaves the first in charge, so that there is one pool.
// An element with the id NQueens is a global too, but an inherited one.
if (Object.hasOwn(globalThis, 'NQueens')) throw endOfScript;
Object.assign(globalThis, { NQueens: { ...engine, AmbiguityError, parseBoards } });
// The element needs a browser as it loads. A server may imitate customElements, but has no layout to observe.
if (!('IntersectionObserver' in globalThis)) throw endOfScript;
