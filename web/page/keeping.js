// What only the static page has to see to: working offline, and other tabs.

import { button, byId, html } from "./dom.js";
import { mention, whileBusy } from "./feedback.js";

const TWO_TABS = {
  message: "The studio is open in another tab too",
  hint: "Both show the same deck, and nothing is lost. Undo starts afresh when you change tabs",
};

/** Resolves once the page's files are kept. Browsers allow that only over HTTPS, and elsewhere it never does. */
export function keepForOffline() {
  return new Promise((kept) => {
    navigator.serviceWorker?.addEventListener("controllerchange", kept);
    navigator.serviceWorker?.register("offline.js").catch(() => {});
  });
}

/** @param {(path: string) => Promise<Response>} ask */
export function startKeeping(ask) {
  const keepAll = () =>
    whileBusy("Fetching…", async () => {
      const response = await ask("extras");
      mention(response.ok ? { message: "Emoji and faces now work offline too" } : await response.json());
    });
  addEventListener("appinstalled", keepAll);
  byId("keeping").after(
    html(
      "p",
      { class: "note" },
      "Your photos never leave this device: the page asks for nothing but its own files. ",
      "A browser may clear what it stores, and Safari does after a week unused, so save the project of any deck that matters. ",
      button({ class: "link" }, keepAll, "Fetch emoji and face finding now, for use offline"),
    ),
  );

  const tabs = new BroadcastChannel("dobble-maker");
  tabs.onmessage = ({ data }) => (data === "hello" ? tabs.postMessage("here") : mention(TWO_TABS));
  tabs.postMessage("hello");
}
