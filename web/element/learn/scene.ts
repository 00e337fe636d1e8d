import type { Scene } from '../../draw/scene.ts';
import type { Moment } from '../../engine/lessons/lesson.ts';
import { baseOf, type View } from '../../formats/view.ts';
import { sceneOf } from '../../methods/index.ts';
import { appearanceOf } from '../board/appearance.ts';

/** The board at one step, for the screen and for pictures. With no `moment`, the givens alone. */
export function lessonScene(moment: Moment | undefined, view: View): Scene {
  const { n, queens: fixed, blocked } = view;
  const base = baseOf(view.language);
  return {
    ...(moment ? sceneOf(moment, base, view.labels) : { n, fixed, blocked, quiet: true }),
    ...appearanceOf(view),
    base,
  };
}
