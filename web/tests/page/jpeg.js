// Makes JPEG files as cameras write them.

const text = (string) => [...new TextEncoder().encode(string)];
const short = (value) => [value >> 8, value & 0xff];
const long = (value) => [...short(value >>> 16), ...short(value & 0xffff)];

/** An Exif directory of one or more tags, each with one number. */
const directory = (...tags) => [
  ...short(tags.length),
  ...tags.flatMap(([tag, type, value]) => [...short(tag), ...short(type), ...long(1), ...value]),
  ...long(0),
];
const shortTag = (tag, value) => [tag, 3, [...short(value), 0, 0]];
const longTag = (tag, value) => [tag, 4, long(value)];

/** Puts Exif into a JPEG file. The focal length is in millimetres on 35 mm film. */
export function withExif(jpeg, { orientation = 1, focalLength }) {
  const [ORIENTATION, EXIF_DIRECTORY, FOCAL_LENGTH, SECOND_DIRECTORY_AT] = [0x0112, 0x8769, 0xa405, 38];
  const exif = [
    ...text('Exif\0\0MM\0*'),
    ...long(8),
    ...directory(shortTag(ORIENTATION, orientation), longTag(EXIF_DIRECTORY, SECOND_DIRECTORY_AT)),
    ...directory(shortTag(FOCAL_LENGTH, focalLength)),
  ];
  return Uint8Array.from([0xff, 0xd8, 0xff, 0xe1, ...short(exif.length + 2), ...exif, ...jpeg.subarray(2)]);
}

/** The browser's encoder adds an sRGB profile. */
export async function jpegOf(canvas) {
  const blob = await new Promise((resolve) => canvas.toBlob(resolve, 'image/jpeg', 1));
  return new Uint8Array(await blob.arrayBuffer());
}
