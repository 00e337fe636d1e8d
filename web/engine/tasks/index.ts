import { textTasks } from '../../formats/boards/tasks.ts';
import { boardTasks } from './board.ts';
import { countTasks } from './count.ts';
import { lessonTasks } from './lessons.ts';
import { puzzleTasks } from './puzzle.ts';
import { reviewTasks } from './review.ts';
import { searchTasks } from './search.ts';

/** Everything that a worker can do. A task takes a `TaskContext` and its input, and returns a result or `Steps`. */
export const tasks = {
  ...boardTasks,
  ...countTasks,
  ...lessonTasks,
  ...puzzleTasks,
  ...searchTasks,
  // These two import from formats, because a long text must be read off the page's thread.
  ...reviewTasks,
  ...textTasks,
};

type Tasks = typeof tasks;
export type TaskName = keyof Tasks;
export type InputOf<Name extends TaskName> = Parameters<Tasks[Name]>[1];
export type ResultOf<Name extends TaskName> =
  ReturnType<Tasks[Name]> extends Generator<unknown, infer Result> ? Result : ReturnType<Tasks[Name]>;
export type ProgressOf<Name extends TaskName> =
  ReturnType<Tasks[Name]> extends Generator<infer Progress> ? NonNullable<Progress> : never;
