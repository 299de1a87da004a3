import assert from 'node:assert/strict';
import { atLeast, equal, near } from './page/checks.js';
import { dragMouse, PHONE, touchScreen } from './support/browser.js';
import { elementTest, huesAt, mount, withAttributes } from './support/elements.js';

/** At a third of the photo's size, so the corners show at a third of these. */
const CORNERS = [
  [450, 420],
  [960, 540],
  [720, 810],
  [150, 570],
];
const IN_PHOTO = `<mirror-scene src="chair.glb" backdrop="hall.jpg" corners="${CORNERS.join(' ')}" rectangle-width="200 cm"
  model-scale="15%" width="400"></mirror-scene>`;

const state = (page) =>
  page.evaluate(() => {
    const { corners, position, turn } = tag.photo.get();
    return { corners, position, turn, camera: tag.scene.camera.get().position };
  });
/** Where a point of the world shows on the page. */
const onPage = (page, point) =>
  page.evaluate((world) => tag.scene.camera.project(world).map((value) => value / devicePixelRatio), point);

async function mountEditable(page, more = '') {
  await mount(page, withAttributes(IN_PHOTO, `editable ${more}`));
  await page.evaluate(() => {
    for (const type of ['input', 'change']) document.addEventListener(type, () => tags.events.push(type));
  });
}

elementTest('the element takes the photo’s proportions, and stands its model there to scale', {}, async (page) => {
  await mount(page, withAttributes(IN_PHOTO, 'model-position="50cm, -0.2" model-turn="0.25turn" camera-controls'));
  await page.evaluate((corners) => {
    kit.equal([tags.sizeOf(tag), tag.corners, tag.photo.found.size[0]], [[400, 300], corners, 2]);
    const { min, max } = tag.scene.boxOf(tag.model);
    kit.near([min, max], [0.35, 0, -0.35, 0.65, 0.3, -0.05], 1e-6);
    kit.near(tag.scene.camera.project([-1, 0, -tag.photo.found.size[1] / 2]).slice(0, 2), [150, 140], 1e-6);
    kit.ok(!performance.getEntriesByType('resource').some(({ name }) => name.endsWith('warp.wasm')));
  }, CORNERS);
  const [x, y] = await onPage(page, [0.5, 0.15, -0.2]);
  assert.deepEqual(await huesAt(page, [x, y], [10, 10]), ['green', 'blue']);

  await page.evaluate(async () => {
    Object.assign(tag, { plane: ' Wall ', focalLength: '36 mm' });
    kit.near([tag.scene.boxOf(tag.model).min[2], tag.photo.found.focalLength], [0, 1248.08], 0.01);
    await tags.settled(Object.assign(tag, { backdrop: null }));
    kit.near([tag.scene.boxOf(tag.model).min, tag.scene.camera.get().up], [-1, -1, -1, 0, 1, 0], 1e-9);
    kit.equal([tag.photo, tags.events], [null, ['load', 'load']]);
  });
  assert.deepEqual(await huesAt(page, [200, 150], [10, 10]), ['green', 'none']);
});

elementTest('a wrong value names its attribute, and the last good camera stays', {}, async (page) => {
  await mount(page, IN_PHOTO);
  const before = await state(page);
  await page.evaluate(async () => {
    for (const [attribute, value, words] of [
      ['plane', 'ceiling', 'floor, wall'],
      ['rectangle-width', '-2m', 'above 0'],
      ['focal-length', '26', 'its unit'],
      ['principal-point', '50%', 'x,y'],
      ['model-position', '1,5 2', 'two lengths'],
      ['model-scale', '0', 'above 0'],
      ['corners', '450,420 960,540 500,500 150,570', 'concave'],
      ['corners', '450,420 960,540 150,570 720,810', 'crossed'],
      ['corners', '0,0 1,1 2,2 3,3', 'collapsed'],
      ['corners', '40%,40% 60%,40% 60%,60% 40%,60%', 'focalLength is needed'],
    ]) {
      tags.events.length = 0;
      tag.setAttribute(attribute, value);
      await kit.until(() => tags.events.length > 0);
      await kit.frames(2);
      const [message, another] = tags.events;
      kit.ok(!another && message.startsWith(`<mirror-scene> ${attribute}:`) && message.includes(words), tags.events);
    }
  });
  equal(await state(page), before);
});

elementTest('a corner drags under a loupe, a bad place keeps the camera, and undo returns', {}, async (page) => {
  await mountEditable(page);
  const first = await state(page);
  const loupeRim = () => page.evaluate(() => kit.shoot(tag.scene, tags.canvasesOf(tag)[0]).at(330 + 56, 185 - 100)[0]);
  await page.mouse.move(320, 180);
  await page.mouse.down();
  await page.mouse.move(330, 185);
  atLeast(await loupeRim(), 200, 'the white of the loupe’s rim');
  await page.mouse.up();
  assert.equal(await loupeRim(), 0);
  const moved = await state(page);
  assert.notDeepEqual(moved.camera, first.camera);
  assert.equal(await page.evaluate(() => tag.getAttribute('corners')), '450,420 990,555 720,810 150,570');

  await page.mouse.move(240, 270);
  await page.mouse.down();
  await page.mouse.move(170, 165);
  await page.mouse.up();
  await page.waitForFunction(() => tags.events.at(-1).includes('concave'));
  near((await state(page)).corners[2], [510, 495], 1e-9);
  equal((await state(page)).camera, moved.camera);
  assert.deepEqual((await page.evaluate(() => tags.events)).slice(1, -1), ['input', 'change', 'input', 'change']);

  for (const expected of [moved, first]) {
    await page.keyboard.press('Control+z');
    equal(await state(page), expected);
  }
  await page.evaluate(async () => {
    kit.equal([tag.photo.canUndo, tag.photo.canRedo, tag.photo.problem], [false, true, null]);
    const marked = kit.shoot(tag.scene, tags.canvasesOf(tag)[0]);
    kit.atLeast(
      marked.count(([red], _x, y) => y > 275 && red > 25),
      100,
      'the grid',
    );
    kit.equal(
      marked.count((color, _x, y) => y < 60 && kit.differ(color, kit.BLUE, 0)),
      0,
      'far from the rectangle',
    );
    const exported = kit.readable(await tag.scene.exportPixels());
    kit.equal([exported.width, exported.count(([red]) => red > 128)], [1200, 0]);
  });
});

elementTest('the model follows the pointer on the plane, also zoomed, and turns by its ring', {}, async (page) => {
  await mountEditable(page);
  await dragMouse(page, await onPage(page, [0, 0, 0]), await onPage(page, [0.4, 0, 0.1]));
  near((await state(page)).position, [0.4, 0.1], 0.02);
  await page.keyboard.press('+');
  await page.keyboard.press('Control+z');
  await dragMouse(page, await onPage(page, [0, 0, 0]), await onPage(page, [-0.2, 0, 0.1]));
  const { position, corners } = await state(page);
  near([position, corners], [-0.2, 0.1, CORNERS], 0.02);

  const radius = 0.55 * 0.3 * Math.SQRT2;
  const [x, z] = position;
  await dragMouse(page, await onPage(page, [x, 0, z + radius]), await onPage(page, [x + 0.5, 0, z]));
  near((await state(page)).turn, 90, 4);
  near(await page.evaluate(() => parseFloat(tag.modelTurn)), 90, 4);

  await page.mouse.move(...(await onPage(page, [x, 0.2, z])));
  await page.mouse.down();
  await page.mouse.move(100, 280);
  assert.notDeepEqual((await state(page)).position, position);
  await page.keyboard.press('Escape');
  await page.mouse.up();
  equal((await state(page)).position, position);
});

elementTest('keys reach the corners and the model, and only while it is editable', {}, async (page) => {
  await mountEditable(page, 'camera-controls');
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press('Tab', 'Tab', 'Shift+ArrowLeft');
  near((await state(page)).corners, CORNERS.with(0, [440, 420]), 1e-9);
  const [x, y] = await onPage(page, [0, 0, 0]);
  await press(...Array(8).fill('Tab'));
  assert.match(await page.evaluate(() => tag.shadowRoot.activeElement.ariaLabel), /^Model: position, at \d/);
  await press('Shift+ArrowRight', 'Tab', 'ArrowRight', 'Shift+ArrowUp');
  const { position, turn } = await state(page);
  near([(await onPage(page, [position[0], 0, position[1]])).slice(0, 2), turn], [x + 20, y, 11], 1e-6);

  assert.equal(await page.locator('button').count(), 10);
  await page.evaluate(() => void (tag.editable = false));
  assert.equal(await page.locator('button').count(), 0);
});

elementTest('a photo without corners gets some while it is editable', {}, async (page) => {
  await mount(page, '<mirror-scene src="chair.glb" backdrop="hall.jpg" width="200"></mirror-scene>');
  assert.deepEqual(await huesAt(page, [100, 75], [5, 5]), ['green', 'blue']);
  await page.evaluate(() => {
    kit.equal(tag.corners, null);
    tag.editable = true;
    for (const plane of ['wall', 'floor']) {
      tag.plane = plane;
      kit.near(tag.photo.found.focalLength, 900, 1e-6);
      kit.ok(tag.corners.every(([x, y]) => x > 0 && x < 1200 && y > 0 && y < 900));
    }
  });
});

elementTest('a finger drags the model without scrolling, and a second one makes a pinch', PHONE, async (page) => {
  await mountEditable(page);
  await page.evaluate(() => void (document.body.style.height = '300vh'));
  const touch = await touchScreen(page);
  const [x, y] = await onPage(page, [0, 0.25, 0]);
  await touch('Start', [x, y]);
  await touch('Move', [x, y - 25]);
  await touch('End');
  const moved = await state(page);
  atLeast(Math.hypot(...moved.position), 0.3, 'the move');
  assert.equal(await page.evaluate(() => scrollY), 0);

  const fov = () => page.evaluate(() => tag.scene.camera.get().fov);
  const before = await fov();
  await touch('Start', [x, y - 25]);
  await touch('Move', [x + 20, y - 25]);
  await touch('Start', [x + 20, y - 25], [x + 20, y - 85]);
  await touch('Move', [x + 20, y], [x + 20, y - 120]);
  await touch('End');
  equal(await state(page), moved);
  atLeast(before / (await fov()), 1.5, 'the zoom');
});
