// `npm start`: prints the kits with any flags given, and writes the app beside them.
import { spawnSync } from 'node:child_process';
import { parseArgs } from 'node:util';

function run(...args) {
  const { status } = spawnSync(process.execPath, ['dist/printplay.cjs', ...args], { stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}

const shared = { out: { type: 'string' }, design: { type: 'string' } };
const { values } = parseArgs({ options: shared, strict: false });

run('print', ...process.argv.slice(2));
if (!values.help && !values.h) {
  console.log();
  const given = Object.keys(shared).flatMap((name) => (values[name] ? [`--${name}=${values[name]}`] : []));
  run('app', ...given, ...(values.force ? ['--force'] : []));
}
