// Runs one piece of work on several engines, each in a browser of its own, so that its memory is its own.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { launchChromium } from '../tasks/browser.js';

const WARM_UP_ROUNDS = 3;
/** Quick work gets more rounds, since its times scatter more. */
const LEAST_MILLISECONDS = 4000;
const MOST_ROUNDS = 41;

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The peak resident memory of the pages' and the GPU's processes. Only Linux tells it. */
async function peakMegabytes(browser) {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
  const peaks = processInfo
    .filter(({ type }) => /renderer|gpu/i.test(type))
    .map(({ id }) => `/proc/${id}/status`)
    .filter((path) => existsSync(path))
    .map((path) => Number(/VmHWM:\s*(\d+)/.exec(readFileSync(path, 'utf8'))[1]) / 1024);
  return peaks.reduce((sum, peak) => sum + peak, 0);
}

async function openPage(url) {
  const browser = await launchChromium();
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  page.on('pageerror', (error) => console.error(error));
  await page.goto(url);
  await page.evaluate(() => globalThis.bench.wakeGpu());
  return { browser, page, idle: await peakMegabytes(browser) };
}

async function finish({ browser, page, idle }, picture) {
  const megabytes = idle ? Math.round((await peakMegabytes(browser)) - idle) : undefined;
  const dataUrl = await page.evaluate(() => globalThis.bench.picture());
  if (dataUrl) writeFileSync(picture, dataUrl.split(',')[1], 'base64');
  else await page.screenshot({ path: picture });
  await browser.close();
  return megabytes;
}

const prepare = (page, engine, work) => page.evaluate((task) => globalThis.bench.prepare(task), { engine, work });
const step = (page) => page.evaluate(() => globalThis.bench.step());

/** From navigation to the first finished frame, with no shader or file cached. */
async function measureCold({ url, engines, work, rounds, picturePrefix }) {
  const results = engines.map((engine) => ({ engine, times: [] }));
  for (let round = 0; round < rounds; round++) {
    for (const result of results) {
      const opened = await openPage(url);
      await opened.page.reload();
      await prepare(opened.page, result.engine, work);
      result.times.push((await step(opened.page)).sinceNavigation);
      result.megabytes = await finish(opened, `${picturePrefix}.${result.engine}.png`);
    }
  }
  return results;
}

/** The engines take turns, so that the machine's drift hits them alike. */
async function measureWarm({ url, engines, work, rounds, picturePrefix }) {
  const results = [];
  for (const engine of engines) {
    const opened = await openPage(url);
    results.push({ engine, opened, times: [] });
    await prepare(opened.page, engine, work);
  }
  const start = performance.now();
  const goesOn = (round) => round < rounds || (round < MOST_ROUNDS && performance.now() - start < LEAST_MILLISECONDS);
  for (let round = -Math.min(WARM_UP_ROUNDS, rounds - 1); goesOn(round); round++) {
    for (const { opened, times } of results) {
      const time = (await step(opened.page))[work.clock];
      if (round >= 0) times.push(time);
    }
  }
  for (const result of results) result.megabytes = await finish(result.opened, `${picturePrefix}.${result.engine}.png`);
  return results;
}

export async function measure(task) {
  const results = await (task.work.clock === 'sinceNavigation' ? measureCold : measureWarm)(task);
  return results.map(({ engine, times, megabytes }) => ({ engine, time: median(times), megabytes }));
}
