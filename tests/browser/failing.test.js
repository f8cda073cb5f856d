// Each write and each listing in IndexedDB fails in turn, or is the last thing that the page does.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { withStudio } from "./harness.js";
import { IS_STATIC } from "./host.js";

const SEED = 25;

// A worker's name says which of its operations goes wrong. Each answer says how many there have been.
const FAULTS = `{
  const { at, isFatal } = JSON.parse(self.name || "{}");
  let done = 0;
  const send = postMessage.bind(self);
  self.postMessage = (news) => send({ ...news, done });
  for (const method of ["put", "delete", "getAll", "getAllKeys"]) {
    const real = IDBObjectStore.prototype[method];
    IDBObjectStore.prototype[method] = function (...given) {
      if (this.name !== "files" || done++ !== at) return real.apply(this, given);
      if (!isFatal) throw new DOMException("injected", "UnknownError");
      postMessage({ status: 0 });
      for (;;);
    };
  }
  self.failNextWrite = () => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...given) {
      if (this.name !== "files") return put.apply(this, given);
      IDBObjectStore.prototype.put = put;
      throw new DOMException("injected", "DataError");
    };
  };
}`;
const withFaults = {
  prepare: ({ site }) => (site.edit = (name, bytes) => (name === "page/worker.js" ? bytes + FAULTS : bytes)),
};

/** Runs in the page. Resolves to how many faults were tried, and those after which a deck was not whole. */
async function tryEachFault(steps) {
  const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await result(indexedDB.open("dobble-maker"));
  const files = (mode) => database.transaction("files", mode).objectStore("files");

  async function snapshot() {
    const store = files();
    const [keys, values] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
    const texts = await Promise.all(values.map((value) => (value instanceof Blob ? value.text() : value)));
    return new Map(keys.map((key, at) => [key, texts[at]]));
  }

  async function restore(stored) {
    const store = files("readwrite");
    store.clear();
    stored.forEach((text, key) => store.put(typeof text === "string" ? new File([text], key) : text, key));
    await new Promise((resolve) => (store.transaction.oncomplete = resolve));
  }

  /** Each deck by its number, with its settings, its symbols' names and their pictures. */
  function decksIn(stored) {
    const names = [...stored.keys()].filter((name) => /^shelf\/.*json$/.test(name)).concat("studio.json");
    const decks = names.filter((name) => stored.has(name)).map((name) => JSON.parse(stored.get(name)));
    const symbol = ({ pictures: [{ file }] }) => [file.label, stored.get(file.path) ?? "LOST"];
    return Object.fromEntries(
      decks.map(({ deck, name, material }) => [deck, [name, material.entries.map(symbol)]]),
    );
  }

  /** Takes a step in a worker of its own, or none, and resolves to how many operations that made. */
  async function run(step, fault) {
    const worker = new Worker("worker.js", { type: "module", name: JSON.stringify(fault ?? {}) });
    let last;
    async function ask(method, path, body) {
      if (last && last.status !== 200) return undefined;
      worker.postMessage({ method, path, body: new Blob([body ?? ""]), memory: { deadly: [] } });
      last = await new Promise(
        (resolve) => (worker.onmessage = ({ data }) => "status" in data && resolve(data)),
      );
      return last.status === 200 ? JSON.parse(await last.bytes.text()) : undefined;
    }
    await ask("GET", "stamp");
    if (step) {
      const { picture, ...change } = step;
      const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0H9V9Z" fill="${picture}"/></svg>`;
      const upload = picture && (await ask("POST", `upload?label=${picture}.svg`, svg));
      await ask("POST", "change", JSON.stringify({ ...change, upload, uploads: [upload], paper: "a4" }));
    }
    worker.terminate();
    return last.done;
  }

  async function afterARestart() {
    await run();
    return JSON.stringify(decksIn(await snapshot()));
  }

  const broken = [];
  let tried = 0;
  for (const planned of steps) {
    const before = await afterARestart();
    const stored = await snapshot();
    const open = JSON.parse(stored.get("studio.json") ?? "{}");
    const decks = Object.keys(decksIn(stored)).map(Number);
    const item = open.material?.entries[0]?.id ?? 0;
    const deck = planned.do === "open" ? decks.find((other) => other !== open.deck) : open.deck;
    const step = { ...planned, deck, item, items: [item] };
    const operations = await run(step);
    const after = await afterARestart();
    const next = await snapshot();
    for (let at = 0; at < operations; at++) {
      for (const isFatal of [false, true]) {
        await restore(stored);
        await run(step, { at, isFatal });
        const found = await afterARestart();
        if (found.includes("LOST") || ![before, after].includes(found))
          broken.push({ step, at, isFatal, found });
        tried++;
      }
    }
    await restore(next);
  }
  return { tried, broken };
}

function seededSteps() {
  const steps = [{ do: "replace", picture: "blue" }, { do: "open" }, { do: "remove" }, { do: "delete" }];
  let state = SEED;
  const draw = () => (state = (state * 16807) % 2147483647);
  const drawn = steps.map((step) => ({ step, place: draw() })).sort((one, other) => one.place - other.place);
  return [{ do: "add", picture: "red" }, { do: "copy" }, ...drawn.map(({ step }) => step)];
}

describe("the static page's storage", { skip: !IS_STATIC }, () => {
  test(
    "has every deck whole, whichever operation fails or is the last",
    withStudio(async ({ page }) => {
      // A page of the same site that starts no worker of its own. The viewer of a PNG would break its policy.
      await page.evaluate(() => navigator.serviceWorker.ready);
      await page.goto(new URL("page/icon.svg", page.url()).href);
      const steps = seededSteps();
      const { tried, broken } = await page.evaluate(tryEachFault, steps);
      assert.deepEqual(broken, []);
      assert.ok(tried >= 8 * steps.length, `only ${tried} faults were tried`);
    }, withFaults),
  );

  test(
    "keeps the undo history when a change cannot be stored",
    withStudio(async (studio) => {
      const { page } = studio;
      await studio.type("cow\nowl");
      await studio.settled();
      await studio.press("Remove owl");
      await page.workers()[0].evaluate("failNextWrite()");
      await studio.press("Remove cow");
      await page.getByText("injected").waitFor();
      assert.deepEqual(await studio.names(), ["cow"]);
      await studio.press("Undo");
      assert.deepEqual(await studio.names(), ["cow", "owl"]);
    }, withFaults),
  );
});
