// How the page reaches its session: over HTTP, to the program that served it. The static page has its own.

export const SAYINGS = {
  silence: {
    message: "The studio is not answering, so nothing can be changed",
    hint: "Start it again, and this page will carry on",
  },
  temporary: "This work will not be kept once the studio stops",
  models: "That takes a download of 1.3 MB from Google, once. Your photos stay on this computer",
};

/** @type {(path: string, options?: RequestInit) => Promise<Response>} */
export const ask = (path, options) => fetch(`api/${path}`, options);

/** @type {(node: Element, attribute: string, path: string) => void} */
export const load = (node, attribute, path) => node.setAttribute(attribute, `api/${path}`);
