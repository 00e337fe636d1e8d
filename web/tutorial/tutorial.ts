// dist/tutorial.js, left unminified for authors to copy: buttons that drive a board, and a check of an exercise.
import type { NQueensElement } from '../element/public.ts';

for (const button of document.querySelectorAll<HTMLElement>('button[data-board]')) {
  const board = document.getElementById(button.dataset.board as string) as NQueensElement;
  button.addEventListener('click', () => {
    board.pause();
    for (const [name, value] of new URLSearchParams(button.dataset.set)) board.setAttribute(name, value);
    // A lesson is taller than a phone's screen, so go only as far as its sentence.
    const sentence = board.shadowRoot?.querySelector('[part~="sentence"]');
    (sentence ?? board).scrollIntoView({ block: 'nearest' });
  });
}

const exercise = document.getElementById('exercise') as NQueensElement;
const verdict = document.getElementById('verdict') as HTMLElement;
const task = verdict.textContent;

exercise.addEventListener('nq-change', () => {
  verdict.textContent = task;
});
exercise.addEventListener('nq-result', () => {
  verdict.textContent = 'Solved! There is one other solution: the mirror image of this one.';
});
