// What both elements do as an <img> does, and how they share a context.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { root } from '../tasks/shell.js';
import { atMost } from './page/checks.js';
import { origin, PHONE, serve, touchScreen } from './support/browser.js';
import { CHAIR, DOOR, elementTest, FOLDER, huesAt, mount, withAttributes } from './support/elements.js';

const KINDS = [
  { name: 'quad-warp', html: DOOR, middle: [200, 150], hue: 'red', other: 'green.png', otherHue: 'green' },
  { name: 'mirror-scene', html: CHAIR, middle: [100, 100], hue: 'green', other: 'red.glb', otherHue: 'red' },
];
const eventsOf = (page) => page.evaluate(() => kit.frames(3).then(() => tags.events));

for (const { name, html, middle, hue, other, otherHue } of KINDS) {
  const [, src] = /src="(.*?)"/.exec(html);

  elementTest(`${name} shows its poster, tells its progress, and then draws`, {}, async (page) => {
    let letThrough;
    const held = new Promise((resolve) => (letThrough = resolve));
    await page.route(`**/${src}`, (route) => held.then(() => route.continue()));
    await page.evaluate(
      async (text) => {
        [globalThis.tag] = tags.insert(text);
        globalThis.shares = [];
        tag.addEventListener('progress', ({ detail }) => globalThis.shares.push(detail.totalProgress));
        await tag.shadowRoot.querySelector('img').decode();
        kit.equal(tag.loaded, false);
      },
      withAttributes(html, 'poster="hall.jpg"'),
    );
    assert.deepEqual(await huesAt(page, middle), ['blue']);
    letThrough();
    await page.evaluate(() => kit.until(() => tag.loaded));
    assert.deepEqual(await huesAt(page, middle), [hue]);
    const shares = await page.evaluate(() => globalThis.shares);
    assert.deepEqual(shares, shares.toSorted());
    assert.ok(shares[0] < 1 && shares.at(-1) === 1);
    assert.deepEqual(await eventsOf(page), ['load']);
  });

  elementTest(`${name}: of three quick changes of src the last wins, and a move reloads nothing`, {}, async (page) => {
    await mount(page, html);
    const stalled = page.waitForRequest('**/stalled');
    await page.route('**/stalled', () => undefined);
    await page.evaluate(() => void (tag.src = 'stalled'));
    await stalled;
    await page.evaluate(async (last) => {
      tag.src = 'missing';
      tag.src = last;
      await tags.settled(tag);
      await kit.frames(3); // The first frame may take so long that the element would count as removed.
      const [before, fetched, { fetch }] = [tag.warp ?? tag.scene, [], globalThis];
      globalThis.fetch = (url, options) => (fetched.push(url), fetch(url, options));
      tag.remove();
      await kit.frames(2);
      document.body.appendChild(document.createElement('div')).append(tag);
      await kit.frames(5);
      kit.equal([before === (tag.warp ?? tag.scene), fetched], [true, []], 'nothing reloads:');
    }, other);
    assert.deepEqual(await eventsOf(page), ['load', 'load']);
    assert.deepEqual(await huesAt(page, middle), [otherHue]);
  });

  elementTest(`${name} keeps its picture when a new src fails, and frees it once removed`, {}, async (page) => {
    await mount(page, html);
    await page.evaluate(async () => {
      const good = tag.src;
      tag.src = 'missing';
      const { error } = await tags.settled(tag);
      await kit.refuses(() => Promise.reject(error), 'src: missing could not be fetched', 'load_failed');
      globalThis.good = good;
    });
    assert.deepEqual(await huesAt(page, middle), [hue]);
    await page.evaluate(async () => {
      const drawing = tag.warp ?? tag.scene;
      tag.remove();
      await kit.until(() => !(tag.warp ?? tag.scene));
      await kit.refuses(() => drawing.set({}), 'disposed', 'disposed');
      tag.src = globalThis.good;
      await tags.settled(document.body.appendChild(tag));
    });
    assert.deepEqual(await huesAt(page, middle), [hue]);
  });

  elementTest(`${name} loads lazily, and draws only when it is in sight and has changed`, {}, async (page) => {
    await page.evaluate(
      async (text) => {
        const calls = kit.spyOnWebgl();
        const draws = async () => {
          const before = calls(/^draw/);
          await kit.frames(6);
          return calls(/^draw/) - before;
        };
        const change = (value) => (tag.opacity = tag.exposure = value);
        [globalThis.tag] = tags.insert(`<div style="height: 5000px"></div>${text}`);
        await kit.frames(10);
        kit.equal(tags.fetched(), []);
        tag.scrollIntoView();
        await tags.settled(tag);
        await draws();
        kit.equal(await draws(), 0, 'at rest');
        scrollTo(0, 0);
        await draws();
        change(0.5);
        kit.equal(await draws(), 0, 'out of sight');
        tag.scrollIntoView();
        kit.atLeast(await draws(), 1, 'draws once back in sight');
      },
      withAttributes(html, 'loading="LAZY"'),
    );
  });

  elementTest(`${name} follows its CSS size and the pixel ratio`, { deviceScaleFactor: 2 }, async (page) => {
    await mount(page, html);
    await page.evaluate(async () => {
      Object.assign(tag.style, { width: '120px', height: '90px', padding: '7px' });
      await kit.frames(3);
      for (const { width, height } of tags.canvasesOf(tag)) kit.equal([width, height], [240, 180]);
    });
    assert.deepEqual(await huesAt(page, [67, 52]), [hue]);
  });

  elementTest(`${name} alone draws without a copy, also after a second has come and gone`, {}, async (page) => {
    await page.evaluate(async (text) => {
      let copies = 0;
      const { drawImage } = CanvasRenderingContext2D.prototype;
      CanvasRenderingContext2D.prototype.drawImage = function (...args) {
        copies++;
        drawImage.apply(this, args);
      };
      const [first] = await tags.mount(text);
      kit.equal(copies, 0);
      const [second] = await tags.mount(text);
      kit.atLeast(copies, 2, 'copies');
      second.hidden = true;
      await kit.frames(3);
      copies = 0;
      (first.warp ?? first.scene).render();
      kit.equal(copies, 0);
    }, html);
    assert.deepEqual(await huesAt(page, middle), [hue]);
  });

  for (const count of [1, 2]) {
    elementTest(`${count} of ${name} show the same picture after a lost context, by themselves`, {}, async (page) => {
      await mount(page, html.replace('chair.glb"', 'textured.glb" floor environment-image="sky.hdr"'));
      await page.evaluate(() => void (globalThis.shared = tags.canvasesOf(tag)[0]));
      if (count > 1) await mount(page, html);
      const before = await page.screenshot();
      await page.evaluate(() => kit.loseAndRestore(globalThis.shared));
      let same = false;
      for (let attempt = 0; attempt < 60 && !same; attempt++) same = before.equals(await page.screenshot());
      assert.ok(same);
    });
  }

  for (const [lack, words, takeAway] of [
    [
      'WebGL2',
      'no WebGL2 context',
      (page) =>
        page.evaluate(() => {
          const { getContext } = HTMLCanvasElement.prototype;
          HTMLCanvasElement.prototype.getContext = function (type) {
            return type === 'webgl2' ? null : getContext.call(this, type);
          };
        }),
    ],
    [
      'wasm',
      'could not be started as WebAssembly',
      (page) =>
        page.evaluate(() => {
          const policy = { httpEquiv: 'Content-Security-Policy', content: "script-src 'self'" };
          document.head.append(Object.assign(document.createElement('meta'), policy));
        }),
    ],
  ]) {
    elementTest(`without ${lack}, ${name} fires error and shows its poster, plain image or text`, {}, async (page) => {
      await takeAway(page);
      await mount(page, withAttributes(html, 'alt="<b>A thing</b>"'));
      const [message, another] = await eventsOf(page);
      assert.ok(message.includes(words) && !another, message);
      if (name === 'quad-warp') assert.deepEqual(await huesAt(page, middle), ['red']);
      else assert.ok(await page.getByText('<b>A thing</b>').isVisible());
      await page.evaluate(() => {
        tag.poster = 'hall.jpg';
        return tag.shadowRoot.querySelector('img').decode();
      });
      assert.deepEqual(await huesAt(page, middle), ['blue']);
    });
  }

  elementTest(`${name} sends cookies to another origin only for use-credentials`, {}, async (page) => {
    // Another port is another origin, but has the same cookies.
    const cookies = [];
    const elsewhere = await serve((request, response) => {
      cookies.push(request.headers.cookie);
      response.writeHead(200, { 'access-control-allow-origin': origin, 'access-control-allow-credentials': 'true' });
      response.end(readFileSync(join(root, FOLDER, src)));
    });
    await page.evaluate(() => void (document.cookie = 'who=me; path=/'));
    await mount(page, `<${name} src="${elsewhere}/${src}"></${name}>`);
    await page.evaluate(async () => void (await tags.settled(Object.assign(tag, { crossOrigin: 'use-credentials' }))));
    assert.deepEqual(cookies, [undefined, 'who=me']);
  });

  elementTest(`a finger on ${name} scrolls the page`, PHONE, async (page) => {
    await mount(page, `${withAttributes(html, 'editable camera-controls')}<div style="height: 5000px"></div>`);
    const touch = await touchScreen(page);
    await touch('Start', [30, 190]);
    for (const y of [160, 110, 60, 20]) await touch('Move', [30, y]);
    await touch('End');
    await page.evaluate(() => kit.until(() => scrollY > 50));
  });

  elementTest(`the wheel scrolls the page until ${name} has the focus`, {}, async (page) => {
    await mount(page, `${withAttributes(html, 'editable camera-controls')}<div style="height: 5000px"></div>`);
    await page.evaluate(() => {
      const turn = () =>
        tags
          .canvasesOf(tag)
          .at(-1)
          .dispatchEvent(new WheelEvent('wheel', { deltaY: -50, cancelable: true, bubbles: true }));
      kit.ok(turn(), 'the page gets it');
      tag.focus();
      kit.ok(!turn(), 'the element takes it');
    });
  });
}

elementTest('40 elements of several sizes on one page all draw, each its own picture', {}, async (page) => {
  const cells = Array.from({ length: 40 }, (_, i) => {
    const [tag, src, hue] = [
      ['quad-warp', 'door.png', 'red'],
      ['mirror-scene', 'textured.glb', 'green'],
      ['quad-warp', 'green.png', 'green'],
      ['mirror-scene', 'red.glb', 'red'],
    ][i % 4];
    const [left, top, side] = [100 * (i % 8), 100 * Math.floor(i / 8), 50 + i];
    const style = `position: absolute; left: ${left}px; top: ${top}px; width: ${side}px; height: ${side}px`;
    const floor = i % 16 === 1 ? 'polished' : 'mirror';
    return {
      html: `<${tag} src="${src}" floor="${floor}" style="${style}"></${tag}>`,
      at: [left + side / 2, top + side / 2],
      hue,
    };
  });
  await mount(page, cells.map(({ html }) => html).join(''));
  assert.deepEqual(
    await huesAt(page, ...cells.map(({ at }) => at)),
    cells.map(({ hue }) => hue),
  );
  assert.deepEqual(await eventsOf(page), Array(40).fill('load'));
});

elementTest('attributes and properties mirror each other, also those set before an upgrade', {}, (page) =>
  page.evaluate(() => {
    const scene = document.createElement('mirror-scene');
    kit.equal([scene.src, scene.cameraControls, scene.exposure, scene.scene], ['', false, 1, null]);
    Object.assign(scene, { cameraControls: true, exposure: 0.5, crossOrigin: 'anonymous', alt: '"><b>' });
    kit.equal(
      [...scene.attributes].map(({ name, value }) => `${name}=${value}`),
      ['camera-controls=', 'exposure=0.5', 'crossorigin=anonymous', 'alt="><b>'],
    );
    scene.setAttribute('exposure', '200%');
    scene.removeAttribute('camera-controls');
    kit.equal([scene.exposure, scene.cameraControls], [2, false]);

    const early = document.implementation.createHTMLDocument().createElement('quad-warp');
    Object.assign(early, { editable: true, corners: kit.rectangleQuad(0, 0, 2, 1.5) });
    document.body.append(early);
    kit.equal([early.hasAttribute('editable'), early.getAttribute('corners')], [true, '0,0 2,0 2,1.5 0,1.5']);
  }),
);

elementTest('a wrong value fires one error that names its attribute, and the picture stays', {}, async (page) => {
  const wrong = {
    'quad-warp': {
      corners: '1,2 3,4',
      mode: 'curved',
      fit: '<b>',
      blend: '',
      opacity: '7',
      width: '-1',
      loading: 'soon',
    },
    'mirror-scene': {
      floor: 'lava',
      'floor-color': 'shiny',
      'camera-orbit': '0deg 200deg',
      'field-of-view': '0deg',
      'rotation-per-second': 'fast',
      'auto-rotate-delay': '1,5',
      exposure: '-1',
      'tone-mapping': 'agx',
      'animation-name': 'dance',
      'touch-action': 'pinch',
      'environment-image': 'door.png',
    },
  };
  await mount(page, DOOR + withAttributes(CHAIR, 'floor'));
  await page.evaluate(async (all) => {
    for (const [name, attributes] of Object.entries(all)) {
      const element = document.querySelector(name);
      for (const [attribute, value] of Object.entries(attributes)) {
        tags.events.length = 0;
        element.setAttribute(attribute, value);
        await kit.until(() => tags.events.length > 0);
        await kit.frames(2);
        kit.equal(
          tags.events.map((message) => message.split(':')[0]),
          [`<${name}> ${attribute}`],
        );
      }
    }
    document.querySelector('quad-warp').width = 400;
  }, wrong);
  assert.deepEqual(await huesAt(page, [200, 150], [50, 50], [500, 200]), ['red', 'blue', 'green']);
});

elementTest('mirror-scene with a plain .glb fetches at most 145,000 gzipped bytes', {}, async (page) => {
  await mount(page, withAttributes(CHAIR, 'floor="polished" camera-controls auto-rotate'));
  const paths = await page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => new URL(name).pathname),
  );
  const sizes = paths
    .filter((path) => path.startsWith('/dist/'))
    .map((path) => gzipSync(readFileSync(join(root, path)), { level: 9 }).length);
  atMost(
    sizes.reduce((sum, size) => sum + size),
    145_000,
    'the download',
  );
});
