// Keeps each job in IndexedDB: one record of its state, and one for each file that this refers to.

export interface Stored<State> {
  state: State;
  files: Map<string, Blob>;
}

function resultOf<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => {
      resolve(request.result);
    };
    request.onerror = () => {
      reject(new Error(`This browser's storage failed: ${request.error?.message ?? ''}`));
    };
  });
}

let database: Promise<IDBDatabase> | undefined;

async function begin(mode: IDBTransactionMode): Promise<IDBTransaction> {
  if (!database) {
    const request = indexedDB.open('mirrorwarp-studio', 1);
    request.onupgradeneeded = () => {
      for (const name of ['states', 'files']) request.result.createObjectStore(name);
    };
    database = resultOf(request);
  }
  return (await database).transaction(['states', 'files'], mode);
}

async function fileNamesOf(files: IDBObjectStore, job: string): Promise<string[]> {
  const keys = await resultOf(files.getAllKeys(IDBKeyRange.bound([job], [job, []])));
  return (keys as [string, string][]).map(([, name]) => name);
}

export async function readJob<State>(job: string): Promise<Stored<State> | undefined> {
  const transaction = await begin('readonly');
  const state = await resultOf(transaction.objectStore('states').get(job) as IDBRequest<State | undefined>);
  const store = transaction.objectStore('files');
  const files = new Map<string, Blob>();
  for (const name of await fileNamesOf(store, job))
    files.set(name, await resultOf(store.get([job, name]) as IDBRequest<Blob>));
  return state && { state, files };
}

/** All or nothing. Only files that are new are written, and those that are no longer listed go. */
export async function writeJob<State>(job: string, { state, files }: Stored<State>): Promise<void> {
  const transaction = await begin('readwrite');
  const store = transaction.objectStore('files');
  const present = await fileNamesOf(store, job);
  for (const name of present) if (!files.has(name)) store.delete([job, name]);
  for (const [name, file] of files) if (!present.includes(name)) store.put(file, [job, name]);
  transaction.objectStore('states').put(state, job);
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => {
      reject(new Error(`Your work could not be kept in this browser: ${transaction.error?.message ?? ''}`));
    };
  });
}
