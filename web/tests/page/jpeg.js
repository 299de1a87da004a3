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

/** An ICC profile of sRGB's primaries, whose values are linear light. */
export function linearProfile() {
  const xyz = (...values) => [
    ...text('XYZ '),
    ...long(0),
    ...values.flatMap((value) => long(Math.round(value * 2 ** 16))),
  ];
  const white = xyz(0.9642, 1, 0.8249);
  const line = [...text('curv'), ...long(0), ...long(1), ...short(256), ...Array(6).fill(0)];
  const tags = Object.entries({
    wtpt: white,
    rXYZ: xyz(0.4361, 0.2225, 0.0139),
    gXYZ: xyz(0.3851, 0.7169, 0.0971),
    bXYZ: xyz(0.1431, 0.0606, 0.7139),
    rTRC: line,
    gTRC: line,
    bTRC: line,
  });
  const dataAt = (index) => 132 + 12 * tags.length + white.length * index;
  const profile = new Uint8Array(dataAt(tags.length));
  profile.set([...long(profile.length), ...long(0), 2, 0x10, 0, 0, ...text('mntrRGB XYZ ')]);
  profile.set(text('acsp'), 36);
  profile.set(white.slice(8), 68);
  const table = tags.flatMap(([name, data], i) => [...text(name), ...long(dataAt(i)), ...long(data.length)]);
  profile.set([...long(tags.length), ...table, ...tags.flatMap(([, data]) => data)], 128);
  return profile;
}

/** Puts a profile into a JPEG file, in place of the one that Chromium's encoder adds. */
export function withProfile(jpeg, profile) {
  const [APP2, FIRST_TABLE] = [0xe2, 0xdb];
  let at = 2;
  while (jpeg[at + 1] !== FIRST_TABLE) at += 2 + 256 * jpeg[at + 2] + jpeg[at + 3];
  const segment = [...text('ICC_PROFILE\0'), 1, 1, ...profile];
  return Uint8Array.from([0xff, 0xd8, 0xff, APP2, ...short(segment.length + 2), ...segment, ...jpeg.subarray(at)]);
}

export async function jpegOf(canvas) {
  const blob = await new Promise((resolve) => canvas.toBlob(resolve, 'image/jpeg', 1));
  return new Uint8Array(await blob.arrayBuffer());
}
