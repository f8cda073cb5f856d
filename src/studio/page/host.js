// How the page reaches its session: over HTTP, to the program that served it.

export const SILENCE = {
  message: "The studio is not answering, so nothing can be changed",
  hint: "Start it again, and this page will carry on",
};

/** @type {(path: string, options?: RequestInit) => Promise<Response>} */
export const ask = (path, options) => fetch(`api/${path}`, options);

/** @type {(node: Element, attribute: string, path: string) => void} */
export const load = (node, attribute, path) => node.setAttribute(attribute, `api/${path}`);
