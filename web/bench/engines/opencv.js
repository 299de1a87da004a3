// From JavaScript's arrays to JavaScript's arrays, with bilinear sampling.
import { cornersIn, outline, photo, PHOTO_SIZE, POINT_MAP, pointsIn } from '../page/pictures.js';

const script = document.head.appendChild(document.createElement('script'));
script.src = '/web/bench/node_modules/@techstark/opencv-js/dist/opencv.js';
await new Promise((resolve) => script.addEventListener('load', resolve));
const cv = await globalThis.cv;

/** `work` is given a function that notes a matrix, to be freed at its end. */
function withMatrices(work) {
  const matrices = [];
  const result = work((matrix) => matrices[matrices.push(matrix) - 1]);
  for (const matrix of matrices) matrix.delete();
  return result;
}

const between = (own, ...quads) =>
  own(cv.getPerspectiveTransform(...quads.map((quad) => own(cv.matFromArray(4, 1, cv.CV_32FC2, quad.flat())))));

const warped = (image, from, to, size) =>
  withMatrices((own) => {
    const result = own(new cv.Mat());
    cv.warpPerspective(own(cv.matFromImageData(image)), result, between(own, from, to), new cv.Size(...size));
    return result.data.slice();
  });

export function exportWarp(work) {
  const image = photo(PHOTO_SIZE);
  return () => warped(image, outline(PHOTO_SIZE), cornersIn(work, 0), work.size);
}

export const warpOnCpu = exportWarp;

export function straighten(work) {
  const image = photo(work.size);
  return (step) => warped(image, cornersIn(work, step), outline(work.size), work.size);
}

export function mapPoints(work) {
  const points = pointsIn(work);
  return () =>
    withMatrices((own) => {
      const mapped = own(cv.matFromArray(work.points, 1, cv.CV_64FC2, points));
      cv.perspectiveTransform(mapped, mapped, between(own, POINT_MAP.from, POINT_MAP.to));
      return mapped.data64F.slice();
    });
}
