// Line icons in a box of 24 by 24.

import { h } from "./dom.js";

/** @type {Record<string, string>} */
const PATHS = {
  add: "M12 5v14M5 12h14",
  analysis: "M4 20h16M7 16v-5M12 16V5M17 16V8",
  boards: "M3 5h18v14H3zM3 10h18M9 10v9M15 10v9",
  cards:
    "M9 3h10a1 1 0 0 1 1 1v13a1 1 0 0 1-1 1H9a1 1 0 0 1-1-1V4a1 1 0 0 1 1-1zM4 7v13a1 1 0 0 0 1 1h10",
  check: "M5 12.5l4.5 4.5L19 7.5",
  close: "M6 6l12 12M18 6L6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  crop: "M7 3v14h14M3 7h14v14",
  delete: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  down: "M5 9l7 7 7-7",
  download: "M12 4v11M7 10.5l5 5 5-5M5 20h14",
  edit: "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3",
  enlarge: "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5",
  folder: "M3 6h6l2 2h10v11H3z",
  languages: "M3 12q9-11 18 0q-9 10-18 0zM12 9.5a2.3 2.3 0 1 0 .01 0M8 17l-2 4M14 17q1 4 5 3",
  left: "M15 5l-7 7 7 7",
  matrix: "M4 4h16v16H4zM4 9.3h16M4 14.7h16M9.3 4v16M14.7 4v16",
  picture: "M3 5h18v14H3zM3 16l5-5 5 5 3-3 5 5M15.5 9h.01",
  print: "M7 9V3h10v6M7 17H4V9h16v8h-3M7 14h10v7H7z",
  redo: "M15 5l5 5-5 5M20 10H9a5 5 0 0 0 0 10h3",
  right: "M9 5l7 7-7 7",
  rules: "M12 6q-4-2.5-9-1.5v14q5-1 9 1.5q4-2.5 9-1.5v-14q-5-1-9 1.5v14",
  search: "M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5L20 20",
  shuffle: "M4 4h16v16H4zM8.5 8.5h.01M15.5 8.5h.01M12 12h.01M8.5 15.5h.01M15.5 15.5h.01",
  tasks: "M4 4h16v16H4zM7.5 7.5h3v3h-3zM13.5 13.5h3v3h-3zM15 9h.01M9 15h.01",
  translate: "M12 3a9 9 0 1 0 .01 0M3 12h18M12 3q-7 9 0 18q7-9 0-18",
  undo: "M9 5l-5 5 5 5M4 10h11a5 5 0 0 1 0 10h-3",
  up: "M5 15l7-7 7 7",
  upload: "M12 16V5M7 9.5l5-5 5 5M5 20h14",
  warning: "M12 4l9 16H3zM12 10v4.5M12 17.2h.01",
  words: "M4 5h16v11h-9l-4 4v-4H4zM8 9h8M8 12.3h5",
};

export const icon = (/** @type {string} */ name) =>
  h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: PATHS[name] }));
