import { element, showProblem } from './page.js';

function openDialog(properties: Partial<HTMLInputElement>, use: (files: File[]) => void): void {
  const input = element('input', { type: 'file', ...properties });
  input.addEventListener('change', () => {
    use([...(input.files ?? [])]);
  });
  input.click();
}

/** These two open the system's file dialog. */
export function chooseFile(accept: string, use: (file: File) => void): void {
  openDialog({ accept }, (files) => {
    for (const file of files) use(file);
  });
}

export function chooseFiles(use: (files: File[]) => void): void {
  openDialog({ multiple: true }, use);
}

/** A file's name becomes its path within the folder. */
async function filesIn(entry: FileSystemEntry): Promise<File[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => {
      (entry as FileSystemFileEntry).file(resolve, reject);
    });
    return [new File([file], entry.fullPath.slice(1), { type: file.type })];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files = [];
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((resolve, reject) => {
      reader.readEntries(resolve, reject);
    });
    if (some.length === 0) return files;
    files.push(...(await Promise.all(some.map(filesIn))).flat());
  }
}

/** Takes files that are dropped on the page or pasted into it, one by one. */
export function acceptFiles(use: (file: File) => void): void {
  acceptFileSets((files) => {
    for (const file of files) use(file);
  });
}

/** The same, all together. */
export function acceptFileSets(use: (files: File[]) => void): void {
  const useAll = (transfer: DataTransfer | null): void => {
    const entries = [...(transfer?.items ?? [])].flatMap((item) => item.webkitGetAsEntry() ?? []);
    if (entries.some(({ isDirectory }) => isDirectory)) {
      Promise.all(entries.map(filesIn)).then((found) => {
        use(found.flat());
      }, showProblem);
    } else {
      use([...(transfer?.files ?? [])]);
    }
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
