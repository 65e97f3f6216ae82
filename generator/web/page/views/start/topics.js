// Makes a deck from the library's topics.

import { Resource } from "../../api.js";
import { field, progressBar, select } from "../../controls.js";
import { counted, h } from "../../dom.js";
import { Making } from "./making.js";
import { svgImage } from "./samples.js";

/** @typedef {{id: string, name: string, things: number, pictures: string[]}} Topic */

/** @type {[string, string][]} */
const SIZES = [
  ["30", "Small: 30 cards, of which a game uses 25"],
  ["60", "Usual: 60 cards"],
  ["90", "Large: 90 cards"],
  ["120", "Very large: 120 cards"],
];
/** @type {Resource<Topic[]>} */
const library = new Resource("start", "topics");
/** @type {Set<string>} */
const chosen = new Set();
const making = new Making("A deck from topics", "from-topics", () => chosen.clear());
let size = "60";

function tile(/** @type {Topic} */ { id, name, things, pictures }) {
  const onchange = () => making.change(() => chosen.delete(id) || chosen.add(id));
  return h(
    "label.topic",
    { key: id },
    h("input", { type: "checkbox", checked: chosen.has(id), onchange }),
    h(
      "span.pictures",
      {},
      pictures.map((svg) => svgImage(svg)),
    ),
    h("strong", {}, name),
    h("small", {}, counted(things, "object")),
  );
}

/** @type {(data: import("./view.js").StartData) => Child} */
export function topicsDialog({ limits, games, game_with_topics }) {
  making.title = `A ${games[game_with_topics]} deck from topics`;
  const topics = library.get({}, 0);
  const names = (topics ?? []).filter(({ id }) => chosen.has(id)).map(({ name }) => name);
  const resize = (/** @type {string} */ value) =>
    making.change(() => {
      size = value;
    });
  return making.dialog(
    {
      suggestion: new Intl.ListFormat("en-GB").format(names) || "My deck",
      maxName: limits.title,
      lacks: chosen.size ? "" : "Choose at least one topic.",
      values: () => ({ topics: [...chosen], count: Number(size) }),
    },
    h(
      "fieldset.topics",
      {},
      h(
        "legend.hint",
        {},
        "Choose one or more. Objects and words are picked to play well together.",
      ),
      topics ? topics.map(tile) : library.error || progressBar("Drawing the topics…"),
    ),
    field(
      "Size",
      select(size, SIZES, resize),
      "If your topics have too few objects, others fill the deck.",
    ),
  );
}
