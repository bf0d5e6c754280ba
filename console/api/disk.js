// Values that survive a power cut. A browser may take a minute to write localStorage, and IndexedDB can be made to
// write at once.
import { prefixOf } from "./storage.js";

const TABLE = "values";
const PATIENCE_MS = 1500;

/** @type {Promise<IDBDatabase>} */
const database = new Promise((resolve, reject) => {
  const opening = indexedDB.open("sudte");
  opening.onupgradeneeded = () => opening.result.createObjectStore(TABLE);
  opening.onsuccess = () => resolve(opening.result);
  opening.onerror = reject;
});

/** @param {(table: IDBObjectStore) => IDBRequest} work */
async function transact(work) {
  const transaction = (await database).transaction(TABLE, "readwrite", { durability: "strict" });
  const request = work(transaction.objectStore(TABLE));
  await new Promise((resolve) => (transaction.oncomplete = resolve));
  return request.result;
}

/** @param {(table: IDBObjectStore) => IDBRequest} work A disk that fails or hangs must not stop a sale. */
const tryTo = (work) =>
  Promise.race([transact(work).catch(() => undefined), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);

/** @param {string} kind As for stored(). */
export function onDisk(kind) {
  const prefix = prefixOf(kind);
  return {
    /** @type {(name: string, value: object) => Promise<void>} */
    set: (name, value) => tryTo((table) => table.put(value, prefix + name)),
    /** @type {(name: string) => Promise<void>} */
    remove: (name) => tryTo((table) => table.delete(prefix + name)),
    /** @type {() => Promise<any[]>} */
    all: async () => await tryTo((table) => table.getAll(IDBKeyRange.bound(prefix, `${prefix}\uffff`))) ?? [],
  };
}
