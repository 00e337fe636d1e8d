// Runs in the worker, so that unpacking the core does not queue behind the page's first paint.
import createCore, { type MainModule } from '#core';
import { NQueensError, unsupported } from '../errors.ts';

async function compile(packedWasm: string): Promise<WebAssembly.Module> {
  const simd = 'WebAssembly with SIMD';
  if (typeof WebAssembly !== 'object') throw unsupported(simd);
  if (typeof DecompressionStream !== 'function') throw unsupported('DecompressionStream');
  const text = atob(packedWasm);
  // Not a Blob, which Chromium would send through another process.
  const packed = new Response(new Uint8Array(text.length).map((_, at) => text.charCodeAt(at)));
  const wasm = await new Response(packed.body?.pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
  if (!WebAssembly.validate(wasm)) throw unsupported(simd);
  return WebAssembly.compile(wasm).catch((error) => {
    if (!(error instanceof WebAssembly.CompileError)) throw error;
    // Only a policy can keep a valid module from compiling.
    const message = "This page's content security policy forbids WebAssembly. It needs script-src 'wasm-unsafe-eval'.";
    throw new NQueensError('unsupported', message);
  });
}

export async function loadCore(packedWasm: string): Promise<MainModule> {
  const module = await compile(packedWasm);
  return new Promise((resolve, reject) => {
    const instantiateWasm = (imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void): void => {
      WebAssembly.instantiate(module, imports).then(receive).catch(reject);
    };
    createCore({ instantiateWasm }).then(resolve, reject);
  });
}
