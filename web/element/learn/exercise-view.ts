// What an exercise shows. All of it is about moves already made, so that nothing gives the next one away.
import { html, nothing, type TemplateResult } from 'lit';
import type { Mark, Scene } from '../../draw/scene.ts';
import type { Moment } from '../../engine/lessons/lesson.ts';
import { grouped } from '../../engine/numbers.ts';
import type { Square } from '../../engine/problem.ts';
import { isHidden } from '../../formats/panels.ts';
import { counted } from '../../formats/quantities.ts';
import { sameSquare, spokenSquare } from '../../formats/squares.ts';
import type { View } from '../../formats/view.ts';
import { type Base, objectionLabelsOf, objectionText, practiceSceneOf } from '../../methods/index.ts';
import type { Exercise } from './exercise.ts';

/** The squares that a queen has been on and left since the latest one now on the board was placed. */
function triedSquares({ tree, path }: Moment): Square[] {
  const below = tree.slice(tree.findLastIndex(({ onPath }) => onPath) + 1);
  return below.filter(({ depth }) => depth === path.length + 1).map(({ row, column }) => [row, column]);
}

export function exerciseSceneOf(position: Moment, { outcome, isAtSolution }: Exercise, base: Base): Scene {
  const tried = triedSquares(position);
  const fills = tried.map((square): Mark => ({ square, tone: 'tried', strength: 0.25 }));
  const scene = {
    ...practiceSceneOf(position),
    fills,
    notes: (square: Square) => (tried.some((other) => sameSquare(other, square)) ? 'tried already' : ''),
    labels: tried.map((square) => ({ square, text: '•', strength: 0.6 })),
  };
  if (isAtSolution) for (const square of position.path) fills.push({ square, tone: 'good', strength: 0.35 });
  if (!outcome) return scene;
  if (outcome.kind !== 'wrong') {
    const { square, move } = outcome.decision;
    return { ...scene, frames: [{ square, tone: 'current', dashed: move === 'remove' }] };
  }
  const { square, queen } = outcome.objection;
  fills.push({ square, tone: 'danger', strength: 0.3 });
  const reasons = objectionLabelsOf(outcome.objection, base);
  const dots = scene.labels.filter((dot) => !reasons.some((reason) => sameSquare(reason.square, dot.square)));
  return {
    ...scene,
    labels: [...dots, ...reasons],
    notes: (square) => reasons.find((reason) => sameSquare(reason.square, square))?.text ?? scene.notes(square),
    frames: [{ square, tone: 'danger' }],
    lines: queen && [{ from: queen, to: square, tone: 'danger' }],
  };
}

function wordsOf(exercise: Exercise, base: Base): [heading: string, text: string] {
  const { outcome, marks, isFinished, isAtSolution, position, sequelStep } = exercise;
  if (isFinished && marks.length === 0) {
    const next = sequelStep ? `Its next is at step ${grouped(sequelStep)}.` : 'It has none left on this board.';
    return ['Nothing to do.', `The method makes no move between these steps. ${next}`];
  }
  const solution = isAtSolution ? ' That gives a solution.' : '';
  if (isFinished) {
    const score = `${exercise.rightMoves} of ${counted(marks.length, 'move')} right at the first try.`;
    return ['Finished.', `${score}${solution && ' The last one gives a solution.'}`];
  }
  if (!outcome) {
    const dots = position && triedSquares(position).length ? ' Dots mark where it has been.' : '';
    return ['Your move.', `As the method would, put a queen on a square or take one off.${dots}`];
  }
  if (outcome.kind === 'wrong') return ['Try again.', objectionText(outcome.objection, base)];
  const { move, square } = outcome.decision;
  const what = `queen ${move === 'place' ? 'goes on' : 'comes off'} ${spokenSquare(square, base)}.${solution} What next?`;
  return outcome.kind === 'right' ? ['Right.', `The ${what}`] : ['The answer:', `the ${what}`];
}

export function promptOf(exercise: Exercise, base: Base): TemplateResult {
  const status = exercise.position ? nothing : exercise.job.status('Reaching the exercise');
  const [heading, text] = wordsOf(exercise, base);
  return html`<div class="sentence" part="sentence" data-outcome=${exercise.isFinished ? 'finished' : (exercise.outcome?.kind ?? '')}>
    ${status}<p role="status" ?hidden=${!exercise.position}><b>${heading}</b> ${text}</p>
  </div>`;
}

export function scoreOf({ marks, length, isFinished, rightMoves }: Exercise): TemplateResult | typeof nothing {
  if (isFinished && marks.length === 0) return nothing;
  const move = isFinished ? marks.length : marks.length + 1;
  return html`<div class="row score note" part="score">
    <span>Move ${move}${length === undefined ? '' : ` of ${length}`}</span>
    <span class="grow">${length && html`<progress aria-label="Moves made" max=${length} value=${marks.length}></progress>`}</span>
    <b>${rightMoves} right</b>
  </div>`;
}

/** `goOn` leads to the moves after this exercise. Only a reader who may choose the method gets that. */
export function exerciseButtonsOf(exercise: Exercise, view: View, goOn: () => void): TemplateResult {
  const hasSequel = exercise.sequelStep !== undefined;
  const showMe = html`<button part="button" title="Makes the move, and counts it as a miss" aria-disabled=${exercise.isFinished}
    @click=${({ detail: clicks }: MouseEvent) => clicks > 1 || exercise.attempt()}>Show me</button>`;
  const more = html`<button part="button" class=${hasSequel ? 'primary' : ''} aria-disabled=${!hasSequel}
    @click=${() => hasSequel && goOn()}>More moves</button>`;
  return html`<div class="row exercise-buttons" part="controls">
    ${isHidden(view, 'hints') ? nothing : showMe}
    <button part="button" @click=${() => exercise.startAgain()}>Start again</button>
    ${isHidden(view, 'method') ? nothing : more}
  </div>`;
}
