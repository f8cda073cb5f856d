// What only the static page has to see to: working offline, and other tabs.

import { say, saying } from "./catalogue.js";
import { button, byId, html } from "./dom.js";
import { mention, whileBusy } from "./feedback.js";

/** @param {(path: string) => Promise<Response>} ask */
export function startKeeping(ask) {
  const keepAll = () =>
    whileBusy(say("page-fetching"), async () => {
      const response = await ask("extras");
      mention(response.ok ? saying("page-extras-kept") : await response.json());
    });
  addEventListener("appinstalled", keepAll);
  byId("keeping").after(
    html(
      "p",
      { class: "note" },
      say("page-static-keeping"),
      " ",
      button({ class: "link" }, keepAll, say("page-fetch-extras")),
    ),
  );

  const tabs = new BroadcastChannel("dobble-maker");
  tabs.onmessage = ({ data }) =>
    data === "hello" ? tabs.postMessage("here") : mention(saying("page-two-tabs"));
  tabs.postMessage("hello");
}
