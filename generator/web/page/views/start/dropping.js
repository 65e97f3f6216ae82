// Takes files and whole folders that are dropped or chosen.

import { fileButton } from "../../controls.js";
import { photoDrop } from "../../photos.js";

/** @typedef {(files: File[], folder: string) => unknown} Take `folder` is its name, if any. */

const MAX_DEPTH = 3;

/** @type {(entry: FileSystemEntry, depth: number) => Promise<File[]>} */
async function filesIn(entry, depth) {
  if (entry.name.startsWith(".") || depth > MAX_DEPTH) return [];
  if (entry.isFile) {
    const file = /** @type {FileSystemFileEntry} */ (entry);
    return new Promise((give) =>
      file.file(
        (one) => give([one]),
        () => give([]),
      ),
    );
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const files = [];
  // A reader gives a folder's entries in batches, and then an empty one.
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((give) => reader.readEntries(give, () => give([])));
    if (!batch.length) return files;
    for (const inner of batch) files.push(...(await filesIn(inner, depth + 1)));
  }
}

/** Props for an element that takes dropped files and folders. @type {(take: Take) => Props} */
export function folderDrop(take) {
  /** @type {FileSystemEntry[]} */
  let entries = [];
  const { ondrop, ondragover, ondragleave } = photoDrop(async (files) => {
    const folder = entries.find((entry) => entry.isDirectory);
    const found = folder && (await Promise.all(entries.map((entry) => filesIn(entry, 0))));
    take(found ? found.flat() : files, folder?.name ?? "");
  });
  return {
    ondragover,
    ondragleave,
    ondrop(event) {
      const items = [...(event.dataTransfer?.items ?? [])];
      entries = items.flatMap((item) => item.webkitGetAsEntry() ?? []);
      ondrop?.(event);
    },
  };
}

/**
 * A `fileButton` that leaves out a folder's hidden files.
 * @type {(label: string, accept: string, take: Take, options?: Props) => Markup}
 */
export function chooser(label, accept, take, options) {
  const takeVisible = (/** @type {File[]} */ files) => {
    const visible = files.filter((file) => !/(^|\/)\./.test(file.webkitRelativePath));
    take(visible, files[0].webkitRelativePath.split("/")[0]);
  };
  return fileButton(label, accept, takeVisible, { icon: "", ...options });
}
