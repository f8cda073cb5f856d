// Building the page. Text only ever goes in as text nodes, so a user's names stay inert.

/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */
/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {Element} T
 * @param {T} node
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== null && value !== undefined) {
      node.setAttribute(name, value === true ? "" : String(value));
    }
  }
  node.append(...children.flatMap((child) => child || []));
  return node;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @param {Attributes} attributes
 * @param {() => unknown} action
 * @param {Child[]} children
 */
export function button(attributes, action, ...children) {
  const node = html("button", attributes, ...children);
  node.addEventListener("click", action);
  return node;
}

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 * @param {ParentNode} within
 * @returns {T[]}
 */
export function all(selector, kind, within = document) {
  return [...within.querySelectorAll(selector)].flatMap((node) => (node instanceof kind ? [node] : []));
}

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 */
export function one(selector, kind) {
  const [node] = all(selector, kind);
  if (!node) throw new Error(`The page has no ${selector}`);
  return node;
}

/** @param {string} id */
export const byId = (id) => one(`#${id}`, HTMLElement);

/** @type {WeakMap<Element, string>} */
const signatures = new WeakMap();

/**
 * Gives `list` one child for each of `models`, and makes only those that have changed. The focus
 * passes from a control that is replaced to the one with the same `data-focus`.
 * @template Model
 * @param {Element} list
 * @param {Model[]} models
 * @param {(model: Model) => Element} make
 */
export function sync(list, models, make) {
  const focused = list.contains(document.activeElement) && document.activeElement?.getAttribute("data-focus");
  const unused = new Map([...list.children].map((child) => [signatures.get(child), child]));
  const wanted = models.map((model) => {
    const signature = JSON.stringify(model);
    const child = unused.get(signature) ?? make(model);
    unused.delete(signature);
    signatures.set(child, signature);
    return child;
  });
  [...list.children].filter((child) => !wanted.includes(child)).forEach((child) => child.remove());
  wanted.forEach(
    (child, at) => child === list.children[at] || list.insertBefore(child, list.children[at] ?? null),
  );
  if (focused) all(`[data-focus="${focused}"]`, HTMLElement, list)[0]?.focus({ preventScroll: true });
}

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/** @type {Record<string, [number, number] | undefined>} */
export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
