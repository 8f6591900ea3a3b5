import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { DOUBLE_TAP_MS, pause } from '../../src/web/page/taps/timing.ts';
import { onPath } from './chrome.js';

const [DRIVER, XVFB] = [onPath(['WebKitWebDriver']), onPath(['Xvfb'])];
const PATIENCE = { timeout: 30_000 };

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Opens an address in WebKitGTK, on a screen of its own, through WebDriver. */
export async function openInWebKit(url) {
  if (!DRIVER || !XVFB)
    throw new Error('This test needs WebKitWebDriver and Xvfb on PATH. On Debian, install webkit2gtk-driver and xvfb.');
  const screen = spawn(XVFB, ['-displayfd', '1', '-nolisten', 'tcp'], { stdio: ['ignore', 'pipe', 'ignore'] });
  onTestFinished(() => screen.kill());
  const DISPLAY = `:${Number(await once(screen.stdout, 'data'))}`;
  const port = await freePort();
  const driver = spawn(DRIVER, [`--port=${port}`], { env: { ...process.env, DISPLAY }, stdio: 'ignore' });
  onTestFinished(() => driver.kill());

  async function call(path, body, method = body ? 'POST' : 'GET') {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path} ${JSON.stringify(body)}: ${value.error} ${value.message}`);
    return value;
  }
  await expect.poll(() => call('/status'), PATIENCE).toBeDefined();
  const session = `/session/${(await call('/session', { capabilities: {} })).sessionId}`;
  onTestFinished(() => call(session, undefined, 'DELETE'));
  await call(`${session}/timeouts`, { implicit: PATIENCE.timeout });
  await call(`${session}/window/rect`, { width: 360, height: 680 });
  await call(`${session}/url`, { url });

  const run = (script) => call(`${session}/execute/sync`, { script: `return ${script}`, args: [] });
  return {
    /** Clicks the button whose name or text begins so. It waits out a double tap whenever the label isn't a die. */
    async tap(...labels) {
      for (const label of labels) {
        if (!/^\d$/.test(label)) await pause(DOUBLE_TAP_MS);
        const value = `${/^\d$/.test(label) ? '//*[contains(@class, "next")]' : ''}//button[@aria-label="${label}" or starts-with(normalize-space(), "${label}")]`;
        const [id] = Object.values(await call(`${session}/element`, { using: 'xpath', value }));
        await call(`${session}/element/${id}/click`, {});
        await expect
          .poll(() => run('document.querySelector(".page").getAttribute("aria-busy")'), PATIENCE)
          .toBe('false');
      }
    },
    async click(selector) {
      const [id] = Object.values(await call(`${session}/element`, { using: 'css selector', value: selector }));
      await call(`${session}/element/${id}/click`, {});
    },
    async sees(text) {
      await expect.poll(() => run('document.body.innerText'), PATIENCE).toContain(text);
      const { SCREENSHOTS } = process.env;
      if (!SCREENSHOTS) return;
      await pause(1500);
      mkdirSync(SCREENSHOTS, { recursive: true });
      writeFileSync(
        join(SCREENSHOTS, `webkit-${text.replace(/\W+/g, '-')}.png`),
        await call(`${session}/screenshot`),
        'base64',
      );
    },
  };
}
