export { boardOf } from '../../engine/problem.ts';
