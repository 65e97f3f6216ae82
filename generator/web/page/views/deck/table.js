// Draws the table. Only the rows near the screen are elements, so that a long deck stays quick.

import { Resource } from "../../api.js";
import { fieldOf } from "../../controls.js";
import { h } from "../../dom.js";
import { Dragging } from "../../dragging.js";
import { icon } from "../../icons.js";
import { address, redraw } from "../../store.js";
import { finishTyping, moveRow, openCell } from "./actions.js";
import { cellOf, findingsOn } from "./faults.js";
import { cellKey, typingKey } from "./keys.js";
import * as model from "./model.js";

const { selection, select } = model;
const ROW_HEIGHT = 48;
const BLOCK = 12; // rows, by which the drawn part moves
/** @type {Record<string, Resource<Record<string, string | null>>>} */
const thumbnails = {};
let scrolledBlocks = 0;
/** @type {Dragging<number>} */
const drag = new Dragging();

/** @type {(column: DeckColumn, rows: DeckRow[]) => string} */
function widthOf({ name, label, is_picture }, rows) {
  const lengths = rows.slice(0, 200).map(({ cells }) => cells[name]?.length ?? 0);
  const letters = is_picture
    ? 0
    : Math.max(...lengths, { title: 12, name: 12, text: 30, group: 9, colour: 10 }[name] ?? 0);
  const least = Math.min(26 + 7.4 * label.length, 160);
  if (letters > 28) return `minmax(${name === "text" ? 190 : 140}px, ${name === "text" ? 3 : 2}fr)`;
  return `${Math.max(least, Math.min(34 + 7.4 * letters, 130), 56)}px`;
}

/** The text field of the selected cell. A card's group is offered from a list. */
function textField(/** @type {DeckColumn} */ { name, label }) {
  const { typing } = selection;
  const groups = name === "group" && model.deck().data.groups.rows;
  const field = h(groups ? "input.typing" : "textarea.typing", {
    value: typing?.text,
    dir: "auto",
    list: groups && "deck-groups",
    "aria-label": label,
    oninput: (event) =>
      typing && Object.assign(typing, { text: fieldOf(event).value, wasRefused: false }),
    onkeydown: typingKey,
    onblur: () => selection.typing === typing && document.hasFocus() && finishTyping(),
  });
  const option = (/** @type {DeckRow} */ { id, cells }) => h("option", {}, cells.title ?? id);
  return [field, groups && h("datalist", { id: "deck-groups" }, groups.map(option))];
}

/** @type {(row: DeckRow, column: DeckColumn, images: Record<string, string | null>) => Child} */
function cellContent(row, { name, is_picture }, images) {
  const text = row.cells[name] ?? "";
  const image = images[row.pictures[name]];
  if (is_picture && image) return h("img", { src: address(`images/${image}`), alt: text });
  if (is_picture && !text) return h("span.absent", {}, icon("picture"));
  if (name === "count" && !text && row.id) return h("span.absent", {}, "1");
  const group = name === "group" && model.groupOf(row);
  const colour = group ? group.colour : name === "colour" && row.colour;
  const isId = group && group.id.toLowerCase() === text.toLowerCase();
  return [
    colour && h("span.dot", { style: { background: colour } }),
    h("span.text", { dir: "auto" }, (isId && group.cells.title) || text),
  ];
}

/** @type {(at: number, column: number) => Props} */
function pointing(at, column) {
  const isCurrent = at === selection.row && column === selection.column;
  return {
    onmousedown(event) {
      if (event.button || (isCurrent && selection.typing)) return;
      event.preventDefault();
      finishTyping();
      const wasFocused = event.currentTarget === document.activeElement;
      if (wasFocused && !event.shiftKey && !selection.anchor) openCell();
      else select({ row: at, column }, { extend: event.shiftKey });
    },
    onmouseenter(event) {
      const isSweeping = event.buttons === 1 && document.activeElement?.matches(".cell");
      if (isSweeping && !isCurrent) select({ row: at, column }, { extend: true });
    },
  };
}

/** A row's number, by which it is dragged. @type {(at: number, severity?: string) => Markup} */
const rowHeader = (at, severity) =>
  h(
    "div.number",
    {
      role: "rowheader",
      class: severity,
      onclick: () => select({ row: at }),
      ...drag.handle(at, () => select({ row: at })),
    },
    at + 1,
  );

export function tableView() {
  const [rows, columns, places] = [model.rows(), model.columns(), model.shownPlaces()];
  const chosen = model.selected();
  const first = (scrolledBlocks - 1) * BLOCK;
  const last = first + 3 * BLOCK + innerHeight / ROW_HEIGHT;
  const near = [...places.entries()].filter(
    ([index, at]) => (index >= first && index < last) || at === selection.row,
  );
  const { view } = model.deck();
  thumbnails[view] ??= new Resource(view, "thumbnails");
  const pictures = new Set(near.flatMap(([, at]) => Object.values(rows[at]?.pictures ?? {})));
  const images = thumbnails[view].get({ pictures: [...pictures] }) ?? {};
  const firstText = columns.find((column) => !column.is_picture);

  const rowView = (/** @type {[number, number]} */ [index, at]) => {
    const [row, isNew] = [model.rowAt(at), at === rows.length];
    const findings = findingsOn(row);
    const cell = (/** @type {DeckColumn} */ column, /** @type {number} */ across) => {
      const isCurrent = at === selection.row && across === selection.column;
      const finding = findings.find((each) => cellOf(each, row) === column.name);
      const isInherited = row.inherited.includes(column.name);
      return h(
        "div.cell",
        {
          key: column.name,
          role: "gridcell",
          class: [isCurrent && "current", isInherited && "inherited", finding?.severity]
            .filter(Boolean)
            .join(" "),
          tabindex: isCurrent ? 0 : -1,
          title: finding?.message,
          "aria-invalid": finding?.severity === "error" || null,
          "aria-selected": chosen.places.includes(at) && chosen.columns.includes(column),
          ...pointing(at, across),
        },
        isNew && column === firstText
          ? h("span.absent", {}, `New ${model.noun()}…`)
          : cellContent(row, column, images),
        isCurrent && selection.typing && textField(column),
      );
    };
    return h(
      "div.row",
      {
        key: at,
        role: "row",
        class: [at === selection.row && "current", !row.count && "unprinted"]
          .filter(Boolean)
          .join(" "),
        "aria-rowindex": index + 2,
        style: { top: `${index * ROW_HEIGHT}px` },
        "data-lands": drag.over === at && (at > selection.row ? "below" : "above"),
        ...drag.target(at, () => moveRow(() => at)),
      },
      isNew
        ? h("div.number", { role: "rowheader" }, icon("add"), h("span.for-readers", {}, "New"))
        : rowHeader(at, findings[0]?.severity),
      columns.map(cell),
    );
  };

  const widths = columns.map((column) => widthOf(column, model.table().rows));
  const least = widths.reduce((sum, width) => sum + Number(width.match(/[\d.]+/)), 44);
  return h(
    "div.deck-table",
    {
      key: model.list(),
      role: "grid",
      "aria-label": `All ${model.noun()}s`,
      "aria-rowcount": places.length + 1,
      "aria-multiselectable": true,
      style: {
        "--columns": `44px ${widths.join(" ")}`,
        "--least": `${least}px`,
        "--row": `${ROW_HEIGHT}px`,
      },
      onkeydown: cellKey,
      onscroll: redraw,
      ref(grid) {
        model.reveal(grid.querySelector(".typing") ?? grid.querySelector(".cell.current"));
        const blocks = Math.floor(grid.scrollTop / ROW_HEIGHT / BLOCK);
        if (blocks !== scrolledBlocks) redraw();
        scrolledBlocks = blocks;
      },
    },
    h(
      "div.row.head",
      { role: "row", "aria-rowindex": 1 },
      h("div.number", { role: "columnheader" }, h("span.for-readers", {}, "Number")),
      columns.map(({ name, label }) =>
        h("div", { key: name, role: "columnheader", dir: "auto", title: label }, label),
      ),
    ),
    h(
      "div.rows",
      { role: "rowgroup", style: { height: `${places.length * ROW_HEIGHT}px` } },
      near.map(rowView),
    ),
  );
}
