// Stands in for engine/error-class.ts in the site's own scripts. They run after n-queens.js and take its class, so that
// the element knows an error of theirs for one of its own.
export const { NQueensError } = NQueens;
