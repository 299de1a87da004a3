// Finds what steady frames allocate in JavaScript, with V8's sampling heap profiler.
import { launchChromium } from '../tasks/browser.js';

const FRAMES = 2000;
/** Until its optimiser has run, V8 allocates for every fraction. */
const WARM_UP_RUNS = 10;

/** Only what mirrorwarp's files and all that they call allocate. */
const bytesUnder = ({ callFrame, selfSize, children }, inside = false) => {
  inside ||= callFrame.url.includes('/dist/');
  return children.reduce((sum, child) => sum + bytesUnder(child, inside), inside ? selfSize : 0);
};

export async function printGarbage(url) {
  const browser = await launchChromium();
  console.log('\n| Steady frame | Bytes of garbage |\n| --- | --- |');
  for (const name of ['mesh', 'mirror', 'model', 'warp']) {
    const page = await browser.newPage();
    await page.goto(url);
    const frame = await page.evaluateHandle(async (name) => (await import('./steady-frames.js'))[name](), name);
    const run = () =>
      frame.evaluate((draw, count) => {
        for (let i = 0; i < count; i++) draw(i);
      }, FRAMES);
    for (let i = 0; i < WARM_UP_RUNS; i++) await run();

    const profiler = await page.context().newCDPSession(page);
    await profiler.send('HeapProfiler.startSampling', {
      samplingInterval: 64,
      includeObjectsCollectedByMajorGC: true,
      includeObjectsCollectedByMinorGC: true,
    });
    await run();
    const { profile } = await profiler.send('HeapProfiler.stopSampling');
    console.log(`| A moving ${name} | ${Math.round(bytesUnder(profile.head) / FRAMES)} |`);
    await page.close();
  }
  await browser.close();
}
