import {
  createWarp,
  decodeImage,
  encodePng,
  loadQuadMath,
  rectify,
  type Layer,
  type Page,
  type PageOptions,
  type Pixels,
  type Quad,
  type QuadMath,
  type Warp,
} from 'mirrorwarp';
import { followSize } from '../shared/page.js';
import { rectangle } from './crop.js';
import type { ImageType } from './file-panels.js';

/** The straightened page: live on the GPU, and as a file. */
export class PagePreview {
  /** None while the corners are those of no page. */
  page: Page | undefined;
  readonly #math: QuadMath;
  readonly #warp: Warp;
  readonly #layer: Layer;
  #photo: Blob | undefined;
  /** Of a JPEG or PNG file, which brings its focal length and colour profile. */
  #pixels: Pixels | undefined;

  static async open(canvas: HTMLCanvasElement): Promise<PagePreview> {
    const [math, warp] = await Promise.all([loadQuadMath(), createWarp(canvas)]);
    followSize(canvas, () => {
      warp.render();
    });
    return new PagePreview(math, warp, await warp.addLayer({ source: new ImageData(1, 1) }));
  }

  constructor(math: QuadMath, warp: Warp, layer: Layer) {
    this.#math = math;
    this.#warp = warp;
    this.#layer = layer;
  }

  async setPhoto(photo: Blob): Promise<void> {
    this.#photo = photo;
    const pixels = await decodeImage(new Uint8Array(await photo.arrayBuffer())).catch(() => undefined);
    if (photo !== this.#photo) return;
    this.#pixels = pixels;
    await this.#layer.setSource(photo);
  }

  /** `corners` are in the photo's pixels, and must be convex if they are given. */
  show(corners: Quad | undefined, options: PageOptions): void {
    const [across, down] = this.#layer.size;
    const photo = { width: across, height: down, focalLength: this.#pixels?.focalLength };
    this.page = corners && this.#math.measurePage(photo, corners, options);
    this.#layer.set({ opacity: this.page ? 1 : 0 });
    if (!this.page) return;
    const { width, height } = this.page;
    this.#warp.set({ stage: [width, height] });
    this.#layer.set({ sourceCorners: corners, corners: rectangle(0, 0, width, height) });
  }

  /** A PNG file keeps the photo's own colours and profile. The browser's encoders give sRGB. */
  async toFile(type: ImageType): Promise<Blob> {
    const { sourceCorners } = this.#layer.get();
    if (type !== 'image/png' || !this.#pixels || !sourceCorners) return this.#warp.exportBlob({ type, quality: 0.92 });
    const [width, height] = this.#warp.get().stage;
    const bytes = await encodePng(await rectify(this.#pixels, sourceCorners, { width, height }));
    return new Blob([bytes as Uint8Array<ArrayBuffer>], { type });
  }
}
