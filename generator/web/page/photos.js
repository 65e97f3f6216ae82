// Takes photos that are dropped, pasted or chosen, and sends them to the server. See photos.py.

import { upload } from "./api.js";
import { fileButton } from "./controls.js";
import { notify } from "./notices.js";
import { byName } from "./text.js";

/** @typedef {(files: File[]) => unknown} TakeFiles */

/**
 * Props for an element that takes dropped and pasted files. It is marked while they hover over it.
 * @type {(take: TakeFiles) => Props}
 */
export function photoDrop(take) {
  /** @type {(event: Event, isOver: boolean) => boolean} */
  const mark = (event, isOver) =>
    /** @type {Element} */ (event.currentTarget).toggleAttribute("data-drop", isOver);
  /** @type {(event: Event, files: File[]) => void} */
  const receive = (event, files) => {
    mark(event, false);
    if (!files.length) return;
    event.preventDefault();
    event.stopPropagation();
    take(files);
  };
  return {
    ondragover(event) {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      mark(event, true);
    },
    ondragleave: (event) => mark(event, false),
    ondrop: (event) => receive(event, [...(event.dataTransfer?.files ?? [])]),
    onpaste(event) {
      // A spreadsheet puts a picture of the copied cells beside their text.
      const { clipboardData: data } = event;
      const isText = data?.types.includes("text/html") && data.getData("text/plain");
      if (!isText) receive(event, [...(data?.files ?? [])]);
    },
  };
}

/** @type {(label: string, take: TakeFiles, options?: Props & {multiple?: boolean}) => Markup} */
export const photoButton = (label, take, options) => fileButton(label, "image/*", take, options);

/**
 * Sends files in the order of their names. The result is the `photos` of `added_photos`, or null
 * if one was refused.
 * @type {(files: File[]) => Promise<{upload: string}[] | null>}
 */
export async function uploadPhotos(files) {
  const sorted = [...files].sort(byName);
  const photos = [];
  for (const file of sorted) {
    if (files.length > 1) notify(`Adding photo ${photos.length + 1} of ${files.length}…`);
    const id = await upload(file, file.name);
    if (!id) return null;
    photos.push({ upload: id });
  }
  return photos;
}
