// dist/tutorial.js, left unminified for authors to copy: buttons that drive a board, and a check of an exercise.
import type { NQueensElement } from '../element/public.ts';

const margin = 12;

/** A lesson can be taller than the screen, so this goes only as far as its board, its diagram and what it says. */
function bringIntoSight(element: NQueensElement): void {
  const parts = ['board', 'structure', 'sentence', 'results'].map((name) => `[part~="${name}"]`).join();
  const boxes = [...(element.shadowRoot?.querySelectorAll(parts) ?? [])].map((part) => part.getBoundingClientRect());
  const top = element.getBoundingClientRect().top;
  const bottom = Math.max(top, ...boxes.map((box) => box.bottom));
  scrollBy(0, Math.min(top - margin, Math.max(0, bottom + margin - innerHeight)));
}

for (const button of document.querySelectorAll<HTMLElement>('button[data-board]')) {
  const board = document.getElementById(button.dataset.board as string) as NQueensElement;
  button.addEventListener('click', () => {
    board.pause();
    for (const [name, value] of new URLSearchParams(button.dataset.set)) board.setAttribute(name, value);
    const field = board.shadowRoot?.querySelector('textarea');
    if (field) Object.assign(field, { value: button.dataset.output }).dispatchEvent(new Event('input'));
    bringIntoSight(board);
  });
}

const exercise = document.getElementById('exercise') as NQueensElement;
const verdict = document.getElementById('verdict') as HTMLElement;
const task = verdict.textContent;
let solvedMoves: unknown;

exercise.addEventListener('nq-result', () => {
  solvedMoves = exercise.moves;
  verdict.textContent = 'Solved! There is one other solution: the mirror image of this one.';
});
exercise.addEventListener('nq-change', () => {
  if (exercise.moves !== solvedMoves) verdict.textContent = task;
});
