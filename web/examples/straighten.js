// Straightens the page in a photo: node straighten.js photo.jpg page.png x y x y x y x y
// The corners go clockwise from the page's top left. The colour profile goes along with the pixels.
import { readFile, writeFile } from 'node:fs/promises';
import { decodeImage, encodePng, rectify } from 'mirrorwarp';

const [input = '', output = '', ...numbers] = process.argv.slice(2);
/** @type {(i: number) => [number, number]} */
const corner = (i) => [Number(numbers[2 * i]), Number(numbers[2 * i + 1])];

const photo = await decodeImage(await readFile(input));
const page = await rectify(photo, [corner(0), corner(1), corner(2), corner(3)]);
await writeFile(output, await encodePng(page));
if (page.estimated) console.warn('The proportions are only an estimate.');
