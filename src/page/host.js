// How the page reaches its session: over HTTP, to the program that served it. The static page has its own.

/** The ids of the messages that depend on the host. */
export const SAYINGS = {
  silence: "page-served-silence",
  temporary: "page-served-temporary",
  models: "page-served-models",
};

/** @type {(path: string, options?: RequestInit) => Promise<Response>} */
export const ask = (path, options) => fetch(`api/${path}`, options);

/** @type {(node: Element, attribute: string, path: string) => void} */
export const load = (node, attribute, path) => node.setAttribute(attribute, `api/${path}`);

/** The program is ready before its page is, so nothing has to stand in for the first view. */
export const isLoading = () => false;

/** @type {(show: (view: import("./types.js").View) => void) => void} */
export const whileLoading = () => {};

/**
 * The program is quick enough without.
 * @type {((upload: number, show: (path: string, thumbnail: Blob) => void) => Promise<string | undefined>) | undefined}
 */
export const cutEarly = undefined;
