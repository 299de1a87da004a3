import { element } from './page.js';

/** Opens the system's file dialog. */
export function chooseFile(accept: string, use: (file: File) => void): void {
  const input = element('input', { type: 'file', accept });
  input.addEventListener('change', () => {
    for (const file of input.files ?? []) use(file);
  });
  input.click();
}

/** Takes files that are dropped on the page or pasted into it. */
export function acceptFiles(use: (file: File) => void): void {
  const useAll = (transfer: DataTransfer | null): void => {
    for (const file of transfer?.files ?? []) use(file);
  };
  addEventListener('dragover', (event) => {
    event.preventDefault();
    document.body.classList.add('dropping');
  });
  addEventListener('dragleave', () => {
    document.body.classList.remove('dropping');
  });
  addEventListener('drop', (event) => {
    event.preventDefault();
    document.body.classList.remove('dropping');
    useAll(event.dataTransfer);
  });
  addEventListener('paste', (event) => {
    useAll(event.clipboardData);
  });
}

export function download(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  element('a', { href, download: name }).click();
  setTimeout(() => {
    URL.revokeObjectURL(href);
  }, 60_000);
}

/** Unlike `createImageBitmap`, it also takes SVG. */
export async function imageOf(file: Blob): Promise<HTMLImageElement> {
  const image = element('img', { src: URL.createObjectURL(file) });
  await image.decode().finally(() => {
    URL.revokeObjectURL(image.src);
  });
  return image;
}
