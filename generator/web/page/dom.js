// Views describe their elements with `h`, and `render` changes the page to match. Elements that
// stay are kept, so focus and scrolling survive. Text only ever becomes text nodes, never markup.

const SVG = "http://www.w3.org/2000/svg";

/** @type {WeakMap<Node, Markup>} */
const drawn = new WeakMap();

/** Fields whose value is the user's for now, since it is being typed or saved. */
export const held = new WeakSet();

/**
 * Describes an element. The tag may have classes, as in `button.primary.small`.
 * @param {string} tag
 * @param {Props} [props]
 * @param {Child[]} children
 * @returns {Markup}
 */
export function h(tag, props = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  const all = [...classes, props.class].filter(Boolean).join(" ");
  return { tag: name, props: { ...props, class: all || null }, children: flat(children) };
}

/** @type {(child: Child) => (Markup | string)[]} */
function flat(child) {
  if (Array.isArray(child)) return child.flatMap(flat);
  if (typeof child === "number") return [String(child)];
  return child ? [child] : [];
}

/**
 * Makes the children of an element match their description.
 * @param {Element} parent
 * @param {Child} content
 */
export function render(parent, content) {
  /** @type {(() => void)[]} */
  const refs = [];
  renderChildren(parent, flat(content), refs);
  for (const call of refs) call();
}

/** Only elements of one tag and one key, or else one first class, can stand for each other. */
const kindOf = (/** @type {Markup | string | undefined} */ markup) =>
  typeof markup === "object"
    ? `${markup.tag} ${markup.props.key ?? String(markup.props.class).split(" ")[0]}`
    : "";

/** @type {(parent: Element, wanted: (Markup | string)[], refs: (() => void)[]) => void} */
function renderChildren(parent, wanted, refs) {
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (let node = parent.lastChild; node; node = node.previousSibling) {
    const kind = kindOf(drawn.get(node));
    spare.get(kind)?.push(node) ?? spare.set(kind, [node]);
  }
  const nodes = wanted.map((markup) => spare.get(kindOf(markup))?.pop() ?? create(parent, markup));
  for (const node of [...spare.values()].flat()) node.remove();
  let next = parent.firstChild;
  nodes.forEach((node, index) => {
    // Moving an element would take the focus from it, so the others move around it.
    if (node.parentNode && node.contains(document.activeElement)) next = node;
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
    const markup = wanted[index];
    if (typeof markup !== "string") update(/** @type {HTMLElement} */ (node), markup, refs);
    else if (node.nodeValue !== markup) node.nodeValue = markup;
  });
}

/** @type {(parent: Element, markup: Markup | string) => ChildNode} */
function create(parent, markup) {
  if (typeof markup === "string") return document.createTextNode(markup);
  const isSvg = markup.tag === "svg" || parent.namespaceURI === SVG;
  return isSvg ? document.createElementNS(SVG, markup.tag) : document.createElement(markup.tag);
}

/** @type {(element: HTMLElement, markup: Markup, refs: (() => void)[]) => void} */
function update(element, markup, refs) {
  const [old, props] = [drawn.get(element)?.props ?? {}, markup.props];
  drawn.set(element, markup);
  for (const name in { ...old, ...props }) {
    if (name === "style") setStyle(element, old.style ?? {}, props.style ?? {});
    else if (old[name] !== props[name]) setProp(element, name, props[name]);
  }
  renderChildren(element, markup.children, refs);
  // The user changes these two as well, so they are compared with the element's own.
  for (const name of ["value", "checked"]) {
    const differs = name in props && Reflect.get(element, name) !== props[name];
    if (differs && !held.has(element)) Reflect.set(element, name, props[name]);
  }
  const { ref } = props;
  if (ref) refs.push(() => ref(element));
}

/** @type {(element: HTMLElement, name: string, value: unknown) => void} */
function setProp(element, name, value) {
  if (["key", "ref", "value", "checked"].includes(name)) return;
  if (name.startsWith("on")) listen(element, name);
  else if (value == null || (value === false && !name.startsWith("aria-")))
    element.removeAttribute(name);
  else element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : `${value}`);
}

/** @type {(element: HTMLElement, name: string) => void} */
function listen(element, name) {
  element.addEventListener(name.slice(2), callListener); // adding it again changes nothing
}

/** @param {Event} event */
function callListener(event) {
  const listener = drawn.get(/** @type {Node} */ (event.currentTarget))?.props[`on${event.type}`];
  if (typeof listener === "function") listener(event);
}

/** @type {(element: HTMLElement, old: object, style: Record<string, string | number>) => void} */
function setStyle(element, old, style) {
  for (const name in { ...old, ...style }) {
    if (Reflect.get(old, name) !== style[name])
      element.style.setProperty(name, `${style[name] ?? ""}`);
  }
}

/** @type {(number: number, noun: string) => string} */
export const counted = (number, noun) =>
  `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
