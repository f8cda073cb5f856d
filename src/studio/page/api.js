// Requests to the studio's server.

/** @import { Preview, Remark, Settings, View } from "./types.js" */
/** @import { Saying } from "./wording.js" */

export class Refusal extends Error {
  /** @param {Saying} remark */
  constructor({ message, hint }) {
    super(message);
    this.hint = hint;
  }
}

/**
 * @param {string} path
 * @param {RequestInit} [options]
 */
async function request(path, options) {
  const response = await fetch(`/api/${path}`, options).catch(() => {
    throw new Refusal({
      message: "The studio is not answering",
      hint: "If it has stopped, start it again and reload this page",
    });
  });
  if (response.ok) return response;
  throw new Refusal(await response.json().catch(() => ({ message: "The studio could not do that" })));
}

/** @type {(path: string, body: object) => Promise<any>} */
async function post(path, body) {
  const headers = { "content-type": "application/json" };
  return (await request(path, { method: "POST", headers, body: JSON.stringify(body) })).json();
}

/** @returns {Promise<View>} */
export const fetchView = async () => (await request("view")).json();

/** @type {(change: object) => Promise<Remark[]>} */
export const sendChange = (change) => post("change", change);

/** @type {(move: object) => Promise<number[][]>} */
export const checkMove = (move) => post("check", move);

/** @type {(upload: number, reading: Settings) => Promise<Preview>} */
export const previewList = (upload, reading) => post("preview", { upload, reading });

/** @type {(label: string, body: Blob) => Promise<number>} */
export async function upload(label, body) {
  return (await request(`upload?${new URLSearchParams({ label })}`, { method: "POST", body })).json();
}

/** @param {string} kind */
export async function download(kind) {
  const response = await request(`download/${kind}`);
  const name = response.headers.get("content-disposition")?.split('"')[1] ?? "deck";
  return { name, bytes: await response.blob() };
}

/**
 * @param {"face" | "uncut" | "back" | "extra" | "page"} kind
 * @param {string | number} name
 * @param {string} [stamp] Changes when the image does.
 */
export const imageAddress = (kind, name, stamp) => `/api/image/${kind}/${name}${stamp ? `?${stamp}` : ""}`;
