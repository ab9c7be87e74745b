// The browser's large storage, for drafts with their pictures and for replays. It may be full, or refused.

const store = "files";
let opening: Promise<IDBDatabase> | undefined;

function resultOf<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = (): void => resolve(request.result);
    request.onerror = (): void => reject(request.error ?? new Error());
  });
}

async function begin(mode: IDBTransactionMode): Promise<IDBObjectStore> {
  if (!opening) {
    const request = indexedDB.open("hit-ufo");
    request.onupgradeneeded = (): unknown => request.result.createObjectStore(store);
    opening = resultOf(request);
  }
  try {
    return (await opening).transaction(store, mode).objectStore(store);
  } catch (error) {
    opening = undefined; // A phone closes it while the page is hidden.
    throw error;
  }
}

/** All whose names begin so. */
export async function readAll(prefix: string): Promise<Map<string, unknown>> {
  try {
    const files = await begin("readonly");
    const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
    const [names, values] = await Promise.all([resultOf(files.getAllKeys(range)), resultOf(files.getAll(range))]);
    return new Map(names.map((name, at) => [name as string, values[at]]));
  } catch {
    return new Map();
  }
}

/** Makes all the changes or none, and returns which. A name with no value is removed. */
export async function write(changes: Map<string, unknown>): Promise<boolean> {
  let files: IDBObjectStore | undefined;
  try {
    files = await begin("readwrite");
    for (const [name, value] of changes) void (value === undefined ? files.delete(name) : files.put(value, name));
    const { transaction } = files;
    transaction.commit();
    return await new Promise((resolve) => {
      transaction.oncomplete = (): void => resolve(true);
      transaction.onabort = (): void => resolve(false);
    });
  } catch {
    files?.transaction.abort();
    return false;
  }
}

/** Without this, a browser may clear a site that has not been visited for a while. */
export function askToLast(): void {
  if ("storage" in navigator) navigator.storage.persist().catch(() => false);
}
