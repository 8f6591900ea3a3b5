// Drives Firefox and WebKit as a system has them. Playwright needs its own builds of both.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as pause } from 'node:timers/promises';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** Tries until it gives something, for up to a minute. */
export async function eventually(what, attempt) {
  let failure;
  for (const end = Date.now() + 60_000; Date.now() < end; await pause(200)) {
    const value = await attempt().catch((error) => {
      failure = error;
    });
    if (value) return value;
  }
  throw new Error(`Gave up waiting for ${what}.`, { cause: failure });
}

/** Gives the way to end it, with all that it has started. */
async function launch(program, args, folder) {
  const env = { ...process.env, HOME: folder };
  const child = spawn(program, args, { env, detached: true, stdio: 'ignore' });
  await once(child, 'spawn');
  return () => Promise.all([once(child, 'exit'), process.kill(-child.pid)]);
}

function press({ x, y }) {
  const button = (type) => ({ type, button: 0 });
  const actions = [{ type: 'pointerMove', x, y }, button('pointerDown'), button('pointerUp')];
  return [{ type: 'pointer', id: 'mouse', actions }];
}

/** Over WebDriver BiDi. */
async function firefox(folder) {
  const port = await freePort();
  const flags = ['--headless', '--profile', folder, '--remote-debugging-port', port];
  const stop = await launch(process.env.FIREFOX_PATH ?? 'firefox-esr', flags, folder);
  const socket = await eventually('Firefox', async () => {
    const opening = new WebSocket(`ws://127.0.0.1:${port}/session`);
    await new Promise((onopen, onerror) => Object.assign(opening, { onopen, onerror }));
    return opening;
  });
  const waiting = [];
  socket.onmessage = ({ data }) => waiting[JSON.parse(data).id]?.(JSON.parse(data));
  async function call(method, params) {
    const answer = await new Promise((resolve) =>
      socket.send(JSON.stringify({ id: waiting.push(resolve) - 1, method, params })),
    );
    if (answer.error || answer.result.exceptionDetails) throw new Error(JSON.stringify(answer));
    return answer.result;
  }
  const { capabilities } = await call('session.new', { capabilities: {} });
  const { context } = await call('browsingContext.create', { type: 'tab' });
  await call('browsingContext.setViewport', { context, viewport: { width: 360, height: 640 } });
  return {
    version: capabilities.browserVersion,
    open: (url) => call('browsingContext.navigate', { context, url, wait: 'complete' }),
    text: async (expression) =>
      (await call('script.evaluate', { expression, target: { context }, awaitPromise: true })).result.value,
    click: (spot) => call('input.performActions', { context, actions: press(spot) }),
    picture: async () => (await call('browsingContext.captureScreenshot', { context })).data,
    stop,
  };
}

/** Over WebDriver, on a virtual screen. */
async function webkit(folder) {
  const port = await freePort();
  const stop = await launch(
    'xvfb-run',
    ['-a', '-s', '-screen 0 1280x900x24', 'WebKitWebDriver', `--port=${port}`],
    folder,
  );
  let address = `http://127.0.0.1:${port}/session`;
  async function call(path, body) {
    const response = await fetch(address + path, body && { method: 'POST', body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(JSON.stringify(value));
    return value;
  }
  const { sessionId, capabilities } = await eventually('WebKit', () => call('', { capabilities: {} }));
  address += `/${sessionId}`;
  return {
    version: capabilities.browserVersion,
    open: (url) => call('/url', { url }),
    text: (expression) => call('/execute/sync', { script: `return ${expression}`, args: [] }),
    click: (spot) => call('/actions', { actions: press(spot) }),
    picture: () => call('/screenshot'),
    stop,
  };
}

export const BROWSERS = { firefox, webkit };
