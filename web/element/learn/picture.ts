import { diagramFigure } from '../../draw/diagram.ts';
import { progressFigure } from '../../draw/progress-chart.ts';
import { TreeFigure } from '../../draw/tree-figure.ts';
import type { Moment } from '../../engine/lessons/lesson.ts';
import { baseOf } from '../../formats/view.ts';
import { diagramOf, progressOf, sceneOf, sentenceOf } from '../../methods/index.ts';
import { appearanceOf } from '../board/appearance.ts';
import { Picture, type PictureContent } from '../board/picture.ts';
import type { ModeElement } from '../common/mode-element.ts';

export function pictureOfStep(moment: Moment, mode: ModeElement): Picture {
  const base = baseOf(mode.view.language);
  const [diagram, progress] = [diagramOf(moment, base), progressOf(moment)];
  const content: PictureContent = {
    board: { ...sceneOf(moment, base), ...appearanceOf(mode.view) },
    diagram: diagram && ((width) => diagramFigure(diagram, width)),
    sentence: sentenceOf(moment, base),
    tree: progress ? undefined : (width) => new TreeFigure(moment, width, { base }),
    chart: progress && ((width) => progressFigure(progress, width)),
  };
  return new Picture(`${moment.n}-queens-${moment.method}-step-${moment.frame.step}`, content, mode);
}
