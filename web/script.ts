// dist/n-queens.js: the API as the global NQueens, and the element.
import './global.ts';
import './element/n-queens.ts';
