// How the static page reaches its session: by messages to a worker. It takes the place of the server's host.js.

/** @import { Answer, Asking, Memory, News } from "./messages.js" */
/** @import { View } from "./types.js" */
import { catalogueLoaded, language, say, saying } from "./catalogue.js";
import { showProgress, tell } from "./feedback.js";
import { offerUpdate, startKeeping } from "./keeping.js";
import { recall, remember } from "./recall.js";
import { isHomeScreenApp } from "./installed.js";
import { imageLoader } from "./images.js";
import { lastView } from "./reopening.js";
import { fetchSample } from "./sample.js";

/** The ids of the messages that depend on the host. */
export const SAYINGS = {
  silence: "page-static-silence",
  temporary: "page-static-temporary",
  models: "page-static-models",
};

/** The file that is being decoded. If it is still named when the page opens, it took the whole tab down. */
const READING = "reading";
/** How many cutters are at work. If any still are when the page opens, there is no telling which took the tab down. */
const CUTTERS = "cutters";
/** The requests that may take a layout or longer, and give way to a change. */
const SLOW = ["view", "trial", "cures"];

/** @type {Memory} */
const memory = { deadly: [recall(READING) ?? ""], isAlone: recall(CUTTERS) > 0 };
remember(CUTTERS);
/** @type {(() => Promise<void>)[][]} The user's requests go before pictures. */
const lanes = [[], []];
let isBusy = false;
let hasGivenView = false;
let waitingChanges = 0;
/** @type {string | undefined} That of the request under way. lease.js has the other half. */
let lease;
/** @type {(path: string, thumbnail: Blob) => void} */
let showCut = () => {};
let worker = startWorker();

function startWorker() {
  const started = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  const state = Object.assign(started, { hasFailed: false });
  started.addEventListener("error", () => (state.hasFailed = true));
  return state;
}

export const isLoading = () => !hasGivenView;

/**
 * Shows the view that the session will give, until it can: the last one, or to a newcomer the sample's.
 * Changes wait their turn meanwhile.
 * @param {(view: View) => void} show
 */
export async function whileLoading(show) {
  const early = (await lastView()) ?? (await fetchSample());
  if (early && isLoading()) show(early);
}

/**
 * Has an upload cut out while the others arrive. Resolves to its path in the store, by which `show` is told of it.
 * @param {number} upload
 * @param {typeof showCut} show
 * @returns {Promise<string | undefined>}
 */
export async function cutEarly(upload, show) {
  showCut = show;
  const response = await ask(`chores/${upload}`).catch(() => undefined);
  return response?.ok ? (await response.json())[0]?.path : undefined;
}

function revokeLease() {
  if (lease) URL.revokeObjectURL(lease);
  lease = undefined;
}

/** @type {(asking: Asking) => Promise<Answer>} */
function send(asking) {
  return new Promise((resolve, reject) => {
    if (worker.hasFailed) reject(new Error("The worker did not start"));
    worker.onerror = reject;
    worker.onmessage = (/** @type {MessageEvent<News>} */ { data }) => {
      if ("status" in data) resolve(data);
      else if ("notice" in data) tell(saying(data.notice));
      else if ("lacking" in data) offerUpdate();
      else if ("doing" in data) showProgress(say(data.doing, data.args));
      else if ("cutters" in data) remember(CUTTERS, data.cutters);
      else if ("thumbnail" in data) showCut(data.path, data.thumbnail);
      else remember(READING, data.reading);
    };
    worker.postMessage({ ...asking, memory });
  });
}

/** @type {(asking: Asking) => Promise<Answer>} */
async function exchange(asking) {
  lease = SLOW.includes(asking.path) ? URL.createObjectURL(new Blob()) : undefined;
  const answering = send({ ...asking, lease });
  if (waitingChanges > 0) revokeLease();
  let answer = await answering;
  // Some browser may let no worker read such an address.
  if (answer.isOvertaken && lease) answer = await send(asking);
  revokeLease();
  const culprit = recall(READING);
  remember(READING);
  showProgress("");
  Object.assign(memory, answer.memory);
  if (!answer.hasCrashed) return answer;
  // A module that has stopped halfway cannot be trusted again. Nothing of that request was stored.
  worker.terminate();
  remember(CUTTERS);
  worker = startWorker();
  if (culprit) memory.deadly.push(culprit);
  else if (["view", "trial"].includes(asking.path) && memory.proved && !asking.goesBack) {
    tell(saying("page-taken-back"));
    return exchange({ ...asking, goesBack: true });
  }
  return culprit ? exchange(asking) : answer;
}

async function drain() {
  if (isBusy) return;
  isBusy = true;
  for (let next; (next = lanes[0].shift() ?? lanes[1].shift());) await next();
  isBusy = false;
}

/** @type {(asking: Asking) => Promise<Answer>} One that gives way to a change waits behind it. */
async function inTurn(asking) {
  const isChange = asking.path.startsWith("change");
  waitingChanges += Number(isChange);
  if (isChange) revokeLease();
  /** @type {Answer} */
  const answer = await new Promise((resolve, reject) => {
    lanes[Number(asking.path.startsWith("image/"))].push(() => {
      waitingChanges -= Number(isChange);
      return exchange(asking).then(resolve, reject);
    });
    drain();
  });
  return answer.isOvertaken ? inTurn(asking) : answer;
}

/** @type {(path: string, options?: RequestInit) => Promise<Response>} */
export async function ask(path, { method = "GET", body } = {}) {
  if (body instanceof Blob) navigator.storage?.persist?.();
  const asking = {
    method,
    path,
    language: language(),
    body: new Blob([/** @type {BlobPart} */ (body ?? "")]),
  };
  const { status, headers, bytes, fault } = await inTurn(asking);
  if (path === "view" && isLoading()) {
    hasGivenView = true;
    // Any sooner, and the module would be fetched twice at once.
    navigator.serviceWorker?.register("offline.js").catch(() => {});
    // An iPhone tells of no installing, and keeps the app's storage apart.
    if (isHomeScreenApp()) ask("extras");
  }
  return new Response(fault ? JSON.stringify(saying(fault.id, fault.args)) : bytes, { status, headers });
}

export const load = imageLoader(ask);

addEventListener("pagehide", () => [READING, CUTTERS].forEach((note) => remember(note)));
addEventListener("beforeunload", (event) => memory.files?.size && event.preventDefault());
catalogueLoaded.then(() => startKeeping(ask));
