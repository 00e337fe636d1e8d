import { serveFolder } from './static-server.mjs';

const [, , wanted] = process.argv;
try {
  const { url } = await serveFolder('dist', { port: Number(wanted ?? 8000) }).catch((error) => {
    if (wanted || error.code !== 'EADDRINUSE') throw error;
    return serveFolder('dist');
  });
  console.log(`N-Queens is at ${url} (Ctrl+C stops it)`);
} catch (error) {
  console.error(`Cannot serve on port ${wanted}: ${error.message}`);
  process.exitCode = 1;
}
