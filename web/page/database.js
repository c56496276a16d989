// The player's files in IndexedDB, shared by every tab.
//
// A commit writes some files in one transaction, and takes the next number. If another tab has taken
// that number the transaction fails, so a tab can never overwrite a change that it has not seen. The
// check needs no reply from the database, so a commit can start while the page is closing.

const NAME = "sdl2TBS";
const OPEN_MILLISECONDS = 15000;
/** Only a tab that is this far behind could take a used number, and a tab catches up when shown. */
const KEPT_COMMITS = 10000;

/**
 * @typedef {object} StoredFile
 * @property {string} path
 * @property {Uint8Array | null} bytes null for a file that was deleted
 * @property {number} commit
 */

/**
 * Rejects if the browser refuses storage.
 * @returns {Promise<IDBDatabase>}
 */
export function openDatabase() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME, 1);
    request.onupgradeneeded = () => {
      request.result
        .createObjectStore("files", { keyPath: "path" })
        .createIndex("commit", "commit");
      request.result.createObjectStore("commits");
    };
    request.onsuccess = () => {
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
    request.onerror = () => reject(request.error);
    setTimeout(() => reject(new Error("the database does not answer")), OPEN_MILLISECONDS);
  });
}

/**
 * The files that have changed since that commit.
 * @param {IDBDatabase} database
 * @param {number} commit
 * @returns {Promise<StoredFile[]>}
 */
export function readChanges(database, commit) {
  return new Promise((resolve, reject) => {
    const index = database.transaction("files").objectStore("files").index("commit");
    const request = index.getAll(IDBKeyRange.lowerBound(commit, true));
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * Rejects with a ConstraintError if the number is taken, and a QuotaExceededError if there is no room.
 * @param {IDBDatabase} database
 * @param {number} commit
 * @param {StoredFile[]} files
 * @returns {Promise<void>}
 */
export function writeCommit(database, commit, files) {
  return new Promise((resolve, reject) => {
    const transaction = database.transaction(["files", "commits"], "readwrite");
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error);
    try {
      transaction.objectStore("commits").add(true, commit);
      transaction.objectStore("commits").delete(commit - KEPT_COMMITS);
      for (const file of files) transaction.objectStore("files").put(file);
      transaction.commit();
    } catch (error) {
      reject(error);
      transaction.abort();
    }
  });
}
