// Lists the files of a drop or a paste.

/** Once so many files and folders have been found, no further folder is looked into. */
const enough = 2000;

/**
 * A folder gives its entries a batch at a time, and then an empty batch.
 * @param {FileSystemDirectoryReader} reader
 * @returns {Promise<FileSystemEntry[]>}
 */
async function entriesOf(reader) {
  const batch = await new Promise((resolve) => reader.readEntries(resolve, () => resolve([])));
  return batch.length ? [...batch, ...(await entriesOf(reader))] : [];
}

/**
 * Returns the files, with those of each folder named by their paths, shallowest first. Hidden and unreadable
 * ones are left out. Call it during the event, after which the browser empties its data.
 * @param {DataTransfer} data
 */
export async function droppedFiles(data) {
  const plain = [...data.files];
  const entries = [...data.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) return plain;
  /** @type {File[]} */
  const files = [];
  for (const entry of entries) { // which grows meanwhile
    if (entry.name.startsWith(".")) continue;
    if (entry.isFile) {
      const file = await new Promise((resolve) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, () => resolve(null)));
      if (file) files.push(new File([file], entry.fullPath.slice(1)));
    } else if (entries.length < enough) {
      entries.push(...(await entriesOf(/** @type {FileSystemDirectoryEntry} */ (entry).createReader())));
    }
  }
  return files;
}
