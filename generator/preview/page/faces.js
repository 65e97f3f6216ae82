// One face: its real SVG, loaded once it is nearly in view, with the guides laid over it.

import { $, address, ifChanged, make } from "./dom.js";

function loader(rootMargin, delay) {
  const observer = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) {
        if (isIntersecting) setTimeout(load, delay, target);
        if (isIntersecting || !target.isConnected) observer.unobserve(target);
      }
    },
    { rootMargin },
  );
  return observer;
}

function load(element) {
  if ($("img", element).src !== element.source) $("img", element).src = element.source;
}

// What is in view goes first, and what a scroll would bring follows.
const loaders = [loader("0px", 0), loader("500px", 600)];
let masks = 0;

function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

function boxes(trims, grown, attributes) {
  const outline = ([x, y, width, height]) =>
    `M${x - grown} ${y - grown}h${width + 2 * grown}v${height + 2 * grown}h${-width - 2 * grown}z`;
  return shape("path", { d: trims.map(outline).join(""), ...attributes });
}

function guidesOver({ size, trims }, { bleed, safe }) {
  const id = `mask-${masks++}`;
  return shape(
    "svg",
    { viewBox: `0 0 ${size.join(" ")}`, "aria-hidden": "true" },
    shape("mask", { id }, boxes(trims, bleed, { fill: "#fff" }), boxes(trims, 0, { fill: "#000" })),
    boxes(trims, bleed, { class: "bleed", mask: `url(#${id})` }),
    boxes(trims, 0, { class: "trim under" }),
    boxes(trims, 0, { class: "trim" }),
    boxes(trims, -safe, { class: "safe under" }),
    boxes(trims, -safe, { class: "safe" }),
  );
}

export function drawFace(element, face, guides) {
  if (!element.firstChild) element.append(make("span", { className: "paper" }, make("img")));
  ifChanged(element.firstChild, [face.size, face.crop, face.trims, guides], () => {
    const [x, y, width, height] = face.crop ?? [0, 0, ...face.size];
    const lengths = { x, y, width, height, "full-width": face.size[0], "full-height": face.size[1] };
    for (const [name, value] of Object.entries(lengths)) element.style.setProperty(`--${name}`, value);
    $("svg", element)?.remove();
    element.firstChild.append(guidesOver(face, guides));
  });
  element.face = face;
  $("img", element).alt = face.label;
  const source = address(`images/${face.image}`);
  if (element.source === source) return;
  element.source = source;
  for (const observer of loaders) observer.observe(element);
}
