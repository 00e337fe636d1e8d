// The workers' script: the engine's tasks, and reading and writing boards, which must not hold up the page either.
import { serve } from './engine/pool/serve.ts';
import { engineTasks } from './engine/tasks/index.ts';
import { textTasks } from './formats/boards/tasks.ts';

type TextTasks = typeof textTasks;

declare module './engine/tasks/index.ts' {
  interface Tasks extends TextTasks {}
}

serve({ ...engineTasks, ...textTasks });
