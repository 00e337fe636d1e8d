import { bundle, root, writeInlined } from './bundling.mjs';
import { writePrograms } from './programs.mjs';
import { writeLicences } from './write-licences.mjs';
import { writePackage } from './write-package.mjs';
import { writeSite } from './write-site.mjs';

await writeInlined();
await writeSite();
await writePrograms(`${root}dist/code`);
await bundle({ entryPoints: ['web/api.ts'], outfile: 'dist/n-queens.mjs', format: 'esm' });
await writePackage();
writeLicences();
