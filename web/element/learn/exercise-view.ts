// What an exercise shows. All of it is about moves already made, so that nothing gives the next one away.
import { html, nothing, type TemplateResult } from 'lit';
import type { Scene } from '../../draw/scene.ts';
import type { Moment } from '../../engine/lessons/lesson.ts';
import type { Method } from '../../engine/lessons/methods.ts';
import { grouped, range } from '../../engine/numbers.ts';
import type { Square } from '../../engine/problem.ts';
import { counted } from '../../formats/quantities.ts';
import { sameSquare, spokenSquare } from '../../formats/squares.ts';
import { type Base, catalogue, objectionLabelsOf, objectionText, practiceSceneOf } from '../../methods/index.ts';
import type { Exercise } from './exercise.ts';

const mostMarksShown = 24;

/** The squares that a queen has been on and left since the latest one now on the board was placed. */
function triedSquares({ tree, path }: Moment): Square[] {
  const below = tree.slice(tree.findLastIndex(({ onPath }) => onPath) + 1);
  return below.filter(({ depth }) => depth === path.length + 1).map(({ row, column }) => [row, column]);
}

export function exerciseSceneOf(position: Moment, { outcome, isAtSolution }: Exercise, base: Base): Scene {
  const tried = triedSquares(position);
  const fills: NonNullable<Scene['fills']>[number][] = tried.map((square) => ({
    square,
    tone: 'tried',
    strength: 0.25,
  }));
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
  if (length === 0) return nothing;
  const fits = length !== undefined && length <= mostMarksShown;
  const pips = range(fits ? length : 0).map(
    (move) => html`<i class=${move >= marks.length ? '' : marks[move] ? 'right' : 'missed'}></i>`,
  );
  const move = isFinished ? marks.length : marks.length + 1;
  return html`<div class="row score note" part="score">
    <span>Move ${move}${length === undefined ? '' : ` of ${length}`}</span>
    <span class="pips grow" aria-hidden="true">${pips}</span><b>${rightMoves} right</b>
  </div>`;
}

export function ruleOf(method: Method): TemplateResult {
  return html`<div class="panel rule" part="about"><h2>How the method moves</h2>${catalogue[method].rule}</div>`;
}

interface Offers {
  showsAnswers: boolean;
  /** Goes on to the moves after this exercise. */
  goOn?: () => void;
}

export function exerciseButtonsOf(exercise: Exercise, { showsAnswers, goOn }: Offers): TemplateResult {
  const hasSequel = exercise.sequelStep !== undefined;
  const showMe = html`<button part="button" title="Makes the move, and counts it as a miss" aria-disabled=${exercise.isFinished}
    @click=${({ detail: clicks }: MouseEvent) => clicks > 1 || exercise.attempt('show')}>Show me</button>`;
  return html`<div class="row exercise-buttons" part="controls">
    ${showsAnswers ? showMe : nothing}
    <button part="button" @click=${() => exercise.startAgain()}>Start again</button>
    ${goOn ? html`<button part="button" class=${hasSequel ? 'primary' : ''} aria-disabled=${!hasSequel} @click=${() => hasSequel && goOn()}>More moves</button>` : nothing}
  </div>`;
}
