import { bundle } from './bundling.mjs';

await bundle({ entryPoints: ['web/api.ts'], outfile: 'dist/n-queens.mjs', format: 'esm' });
