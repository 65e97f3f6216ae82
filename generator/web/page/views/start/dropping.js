// Takes files and whole folders that are dropped or chosen.

import { button, fieldOf } from "../../controls.js";
import { h } from "../../dom.js";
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
 * A button for the file chooser, with these `props` for its input.
 * @type {(label: string, take: Take, props: Props) => Child}
 */
export function chooser(label, take, props) {
  /** @type {HTMLElement | undefined} */
  let input;
  return [
    button(label, () => input?.click(), { key: label }),
    h("input", {
      type: "file",
      hidden: true,
      ...props,
      ref(element) {
        input = element;
      },
      onchange(event) {
        const files = [...(fieldOf(event).files ?? [])];
        fieldOf(event).value = ""; // so that the same file can be chosen again
        const visible = files.filter((file) => !/(^|\/)\./.test(file.webkitRelativePath));
        if (files.length) take(visible, files[0].webkitRelativePath.split("/")[0]);
      },
    }),
  ];
}
