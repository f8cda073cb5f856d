// The controls of the side panel. Each is named after the key of a template that it sets.

/** @import { Settings, View } from "./types.js" */
import { all, byId, html, one } from "./dom.js";
import { pick } from "./intake.js";
import { change, current, onView, set, setting } from "./state.js";

const EVEN_SIZES = [
  ["70mm", "Small: 70 mm"],
  ["", "Classic: 85 mm"],
  ["95mm", "Large: 95 mm"],
  ["130mm", "Giant: 130 mm"],
];
const OBLONG_SIZES = [
  ["", "Playing card: 63 × 88 mm"],
  ["95x68mm", "Wide, for words: 95 × 68 mm"],
  ["90x130mm", "Giant: 90 × 130 mm"],
];

const selects = all(".side select[name]", HTMLSelectElement);
const inputs = all(".side input[name]:not([name=rule])", HTMLInputElement);

/** @param {Settings} settings */
const shapeOf = ({ shape, size }) => String(shape ?? (String(size).includes("x") ? "rect" : "circle"));

/**
 * The settings that would be at odds with this one, and so go with it.
 * @param {string} key
 * @param {Settings[string]} value
 * @param {Settings} before
 * @returns {Settings}
 */
function consequences(key, value, before) {
  if (key === "shape") {
    const keepsSize = value !== "rect" && shapeOf(before) !== "rect";
    return {
      ...(!keepsSize && { size: null }),
      ...((value === "circle" || value === "hex") && { "corner-radius": null }),
    };
  }
  if (key === "size" && /\d\D*[x×]\s*\d/i.test(String(value))) return { shape: "rect" };
  if (key === "paper" && value === "card")
    return { box: null, duplex: null, calibration: null, "cut-guide": null };
  return {};
}

/** @param {HTMLInputElement | HTMLSelectElement} control */
function send(control) {
  const view = current();
  if (!view) return;
  if (control.name === "back" && control.value === "picture") {
    // It stays as it was unless a picture is chosen.
    show(view);
    return pick("back");
  }
  const text = control.value.trim();
  const typed = text === "" ? null : "number" in control.dataset ? Number(text) : text;
  const value = control instanceof HTMLInputElement && control.type === "checkbox" ? control.checked : typed;
  // A default that is stated can be at odds with a later choice, as a cutting guide is with one card a page.
  const isUsual = control instanceof HTMLSelectElement && value === view.defaults[control.name];
  set({ ...consequences(control.name, value, view.settings), [control.name]: isUsual ? null : value });
}

/** @param {View} view */
function show({ settings, defaults, backPicture, font }) {
  const shape = shapeOf(settings);
  const back = backPicture ? "picture" : (settings.back ?? defaults.back);
  /** @type {Settings} */
  const shown = { ...settings, shape, back };
  const sizes = shape === "rect" ? OBLONG_SIZES : EVEN_SIZES;
  one("#size", HTMLSelectElement).replaceChildren(
    ...sizes.map(([value, label]) => html("option", { value }, label)),
  );
  for (const select of selects) {
    const value = String(shown[select.name] ?? (select.name === "size" ? "" : (defaults[select.name] ?? "")));
    // A project from elsewhere may hold a value that is not on offer.
    if (![...select.options].some((option) => option.value === value))
      select.append(html("option", { value }, value));
    select.value = value;
  }
  for (const input of inputs) {
    const value = shown[input.name];
    if (input.type === "checkbox") input.checked = value === true;
    else if (input.type === "radio") input.checked = value === input.value;
    else if (input.type === "color") input.value = String(value ?? defaults[input.name]);
    else if (!("typing" in input.dataset)) input.value = String(value ?? "");
    input.placeholder ||= String(defaults[input.name] ?? "");
  }

  const [hasBacks, hasSheets] = [back !== "none", settings.paper !== "card"];
  const applies = {
    "corner-field": shape === "square" || shape === "rect",
    "duplex-field": hasBacks && hasSheets,
    "offset-fields": hasBacks && hasSheets && settings.duplex !== "fold",
    "title-fields": back === "pattern" || settings.box === true,
    "box-field": hasSheets,
    "guide-field": hasSheets,
    "back-pick": backPicture !== null,
    "font-remove": font !== null,
  };
  Object.entries(applies).forEach(([id, does]) => (byId(id).hidden = !does));
  byId("back-pick").textContent = `Replace ${backPicture}…`;
  byId("font-pick").textContent = font ? `Replace ${font}…` : "Choose a font for words…";
}

export function startSettings() {
  onView(show);
  for (const control of [...selects, ...inputs]) {
    control.addEventListener("input", () => (control.dataset.typing = ""));
    control.addEventListener("blur", () => delete control.dataset.typing);
    control.addEventListener("change", () => {
      delete control.dataset.typing;
      send(control);
    });
  }
  byId("font-remove").addEventListener("click", () => change({ do: "font", upload: null }));
  byId("shuffle-all").addEventListener("click", () => set({ seed: Number(setting("seed")) + 1 }));
}
