import { bundle } from './bundling.mjs';
import { writeSite } from './write-site.mjs';

await writeSite();
await bundle({ entryPoints: ['web/api.ts'], outfile: 'dist/n-queens.mjs', format: 'esm' });
