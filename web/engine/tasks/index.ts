import { boardTasks } from './board.ts';
import { countTasks } from './count.ts';
import { lessonTasks } from './lessons.ts';
import { puzzleTasks } from './puzzle.ts';
import { replayTasks } from './replay.ts';
import { reviewTasks } from './review.ts';
import { searchTasks } from './search.ts';

/** A task takes a `TaskContext` and its input, and returns a result or `Steps`. */
export const engineTasks = {
  ...boardTasks,
  ...countTasks,
  ...lessonTasks,
  ...puzzleTasks,
  ...replayTasks,
  ...searchTasks,
  ...reviewTasks,
};

type EngineTasks = typeof engineTasks;

/** Everything that a worker can do. web/worker.ts adds the tasks from outside the engine. */
export interface Tasks extends EngineTasks {}

export type TaskName = keyof Tasks;
export type InputOf<Name extends TaskName> = Parameters<Tasks[Name]>[1];
export type ResultOf<Name extends TaskName> =
  ReturnType<Tasks[Name]> extends Generator<unknown, infer Result> ? Result : ReturnType<Tasks[Name]>;
export type ProgressOf<Name extends TaskName> =
  ReturnType<Tasks[Name]> extends Generator<infer Progress> ? NonNullable<Progress> : never;
