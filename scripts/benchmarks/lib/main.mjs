// Runs the suites in the folder above. Each exports `about`, `run(values)` and, for util.parseArgs, any `options`,
// with a `help` text in each. A suite throws if an answer is wrong.
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { availableParallelism, cpus, loadavg, totalmem, type } from 'node:os';
import { parseArgs } from 'node:util';

const folder = new URL('..', import.meta.url);
const suites = new Map();
for (const file of readdirSync(folder).filter((name) => name.endsWith('.mjs'))) {
  suites.set(file.replace('.mjs', ''), await import(new URL(file, folder).href));
}

function printUsage() {
  console.log('Usage: scripts/bench [SUITE...] [OPTION...]\nWithout a suite, it runs them all.');
  for (const [name, { about, options = {} }] of suites) {
    console.log(`\n${name}: ${about}`);
    for (const [option, { help }] of Object.entries(options)) console.log(`  --${option} ${help}`);
  }
}

function printMachine() {
  const emscripten = execFileSync('em++', ['-dumpversion'], { encoding: 'utf8' }).trim();
  const memory = `${Math.round(totalmem() / 2 ** 30)} GB`;
  console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, ${memory}, ${type()} ${process.arch}`);
  console.log(`Node ${process.versions.node}, Emscripten ${emscripten}, load average ${loadavg()[0]?.toFixed(2)}`);
}

function readArguments() {
  const options = Object.assign({ help: { type: 'boolean' } }, ...[...suites.values()].map((suite) => suite.options));
  try {
    const parsed = parseArgs({ options, allowPositionals: true });
    const unknown = parsed.positionals.find((name) => !suites.has(name));
    if (unknown) throw new Error(`There is no suite called ${unknown}.`);
    return parsed;
  } catch (error) {
    console.error(`${error.message}\nSee scripts/bench --help.`);
    process.exit(2);
  }
}

const { values, positionals } = readArguments();
if (values.help) {
  printUsage();
} else {
  printMachine();
  for (const name of positionals.length > 0 ? positionals : suites.keys()) {
    console.log(`\n## ${name}`);
    await suites.get(name).run(values);
  }
}
