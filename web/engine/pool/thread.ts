// Starting a worker, in a browser or in Node.
import { packedWasm, workerSource } from '#inlined';
import { NQueensError, unsupported } from '../errors.ts';
import { cpuQuota } from './cpu-quota.ts';
import type { Reply, Request } from './messages.ts';

export interface Thread {
  post(request: Request): void;
  /** Whether the thread keeps Node running. */
  hold(busy: boolean): void;
  end(): void;
}

export interface Platform {
  cores: number;
  memoryBytes: number;
  spawn(onReply: (reply: Reply) => void): Thread;
}

const gigabyte = 2 ** 30;

function forbidden(directive: string): string {
  return `This page's content security policy forbids the solver's worker. It needs ${directive}.`;
}

interface TrustedTypes {
  createPolicy(name: string, rules: { createScriptURL(): string }): { createScriptURL(input: string): string };
}

/** Under Trusted Types a worker's address must come from a policy. This one gives no address but ours. */
function trusted(url: string): string {
  try {
    const { trustedTypes } = globalThis as { trustedTypes?: TrustedTypes };
    return trustedTypes?.createPolicy('n-queens', { createScriptURL: () => url }).createScriptURL('') ?? url;
  } catch {
    // The page does not list the policy's name, which matters only if it also requires trusted types.
    return url;
  }
}

function browserPlatform(): Platform {
  if (typeof Worker !== 'function') throw unsupported('Web Workers');
  // A classic worker from a Blob is the only kind that starts from file://, from another origin and in a sandbox.
  const source = new Blob(['const port=self;', workerSource], { type: 'text/javascript' });
  const url = trusted(URL.createObjectURL(source));
  return {
    cores: navigator.hardwareConcurrency || 2,
    // Only Chromium tells, and only in a secure context.
    memoryBytes: ((navigator as { deviceMemory?: number }).deviceMemory ?? 4) * gigabyte,
    spawn(onReply): Thread {
      let worker: Worker;
      try {
        worker = new Worker(url);
      } catch (cause) {
        const directive = cause instanceof TypeError ? 'trusted-types lit-html n-queens' : 'worker-src blob:';
        throw new NQueensError('unsupported', forbidden(directive), { cause });
      }
      worker.onmessage = ({ data }): void => onReply(data);
      // A script that was refused gives a bare event; one that threw gives its message.
      worker.onerror = (event): void => {
        event.preventDefault();
        onReply({
          type: 'crash',
          code: event.message ? 'worker-failed' : 'unsupported',
          message: event.message || forbidden('worker-src blob:'),
        });
      };
      return { post: (request) => worker.postMessage(request), hold: () => {}, end: () => worker.terminate() };
    },
  };
}

/** The name is a variable so that bundlers for the web leave it alone. */
function builtIn<Module>(name: string): Promise<Module> {
  return import(/* @vite-ignore */ /* webpackIgnore: true */ name);
}

async function nodePlatform(): Promise<Platform> {
  const threads = await builtIn<typeof import('node:worker_threads')>('node:worker_threads');
  const os = await builtIn<typeof import('node:os')>('node:os');
  const fs = await builtIn<typeof import('node:fs')>('node:fs');
  const read = (path: string): string => {
    try {
      return fs.readFileSync(path, 'utf8');
    } catch {
      return '';
    }
  };
  const source = `const port=require('node:worker_threads').parentPort;${workerSource}`;
  return {
    cores: Math.min(os.availableParallelism(), cpuQuota(read)),
    memoryBytes: Math.min(os.totalmem(), globalThis.process.constrainedMemory() || Number.POSITIVE_INFINITY),
    spawn(onReply): Thread {
      // Without the parent's flags: --input-type=module would turn the source into a module.
      const worker = new threads.Worker(source, { eval: true, execArgv: [] });
      const crash = (reason: unknown): void => onReply({ type: 'crash', code: 'worker-failed', message: `${reason}` });
      worker.on('message', onReply).on('error', crash);
      worker.on('exit', () => crash('it was ended from outside'));
      return {
        post: (request) => worker.postMessage(request),
        hold: (busy) => (busy ? worker.ref() : worker.unref()),
        end: () => void worker.terminate(),
      };
    },
  };
}

/** Throws `unsupported` where the solver cannot run. */
export async function loadPlatform(): Promise<Platform> {
  const platform = globalThis.process?.versions?.node ? await nodePlatform() : browserPlatform();
  return {
    ...platform,
    spawn(onReply): Thread {
      const thread = platform.spawn(onReply);
      thread.post({ type: 'start', packedWasm });
      return thread;
    },
  };
}
