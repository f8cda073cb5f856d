// Choosing how one picture is cut out, and the part of it to keep.

/** @import { Crop, Tile } from "./types.js" */
import { showing } from "./api.js";
import { say } from "./catalogue.js";
import { ARROWS, all, byId, clamp, one } from "./dom.js";
import { change, setting } from "./state.js";

const KEY_STEP = 0.02;
const [USUAL_ZOOM, MOST_ZOOM] = [6, 20];

const dialog = one("#cropper", HTMLDialogElement);
const picture = one("#crop-picture", HTMLImageElement);
const slider = one("#crop-zoom", HTMLInputElement);
const kinds = all("[name=crop-kind]", HTMLInputElement);
const [area, frame] = [byId("crop-area"), byId("crop-frame")];

let draft = { item: 0, crop: "auto", focus: [0.5, 0.5], zoom: 1, isAimed: false };

// A sticker is aimed only where it has to pick one person out of several.
const isFramed = () =>
  ["round", "rounded"].includes(draft.crop) || (draft.crop === "sticker" && draft.isAimed);

function draw() {
  const { naturalWidth: width, naturalHeight: height } = picture;
  kinds.forEach((kind) => (kind.checked = kind.value === draft.crop));
  slider.value = String(isFramed() ? draft.zoom : 1);
  frame.hidden = !isFramed() || !picture.complete || width === 0;
  if (frame.hidden) return;
  const shares = [width, height].map((side) => Math.min(width, height) / draft.zoom / side);
  draft.focus = draft.focus.map((at, axis) => clamp(at, shares[axis] / 2, 1 - shares[axis] / 2));
  const [left, top, across, down] = [...draft.focus.map((at, axis) => at - shares[axis] / 2), ...shares].map(
    (share) => `${100 * share}%`,
  );
  Object.assign(frame.style, {
    left,
    top,
    width: across,
    height: down,
    borderRadius: draft.crop === "rounded" ? "18%" : "50%",
  });
}

/** @param {Partial<typeof draft>} changes */
function aim(changes) {
  const crop = isFramed() || draft.crop === "sticker" ? draft.crop : "round";
  draft = { ...draft, crop, isAimed: draft.isAimed || !changes.crop, ...changes };
  draw();
}

/** @param {Tile} item */
export function openCropper({ id, name, crop, focus, zoom }) {
  const kind = crop ?? String(setting("crop"));
  draft = {
    item: id,
    crop: kind === "auto" && (focus || zoom) ? "round" : kind,
    focus: focus ?? [0.5, 0.5],
    zoom: zoom ?? 1,
    isAimed: Boolean(focus || zoom),
  };
  slider.max = String(Math.max(USUAL_ZOOM, Math.min(MOST_ZOOM, Math.ceil(2 * draft.zoom))));
  byId("cropper-title").textContent = say("page-crop.named", { name });
  picture.removeAttribute("src");
  showing(picture, `uncut/${id}?${Date.now()}`);
  draw();
  dialog.showModal();
}

/** @param {PointerEvent} start */
function drag(start) {
  const box = picture.getBoundingClientRect();
  /** @param {PointerEvent} event */
  const share = (event) => [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height];
  const grip = share(start).map((at, axis) => (start.target === frame ? at - draft.focus[axis] : 0));
  /** @param {PointerEvent} event */
  const follow = (event) => aim({ focus: share(event).map((at, axis) => at - grip[axis]) });
  area.setPointerCapture(start.pointerId);
  area.addEventListener("pointermove", follow);
  area.addEventListener("lostpointercapture", () => area.removeEventListener("pointermove", follow), {
    once: true,
  });
  follow(start);
}

export function startCropper() {
  picture.addEventListener("load", draw);
  area.addEventListener("pointerdown", drag);
  slider.addEventListener("input", () => aim({ zoom: slider.valueAsNumber }));
  kinds.forEach((kind) => kind.addEventListener("change", () => aim({ crop: kind.value })));
  frame.addEventListener("keydown", (event) => {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    aim({ focus: draft.focus.map((at, axis) => at + KEY_STEP * arrow[axis]) });
  });
  byId("crop-split").addEventListener("click", () => {
    dialog.close();
    change({ do: "split", item: draft.item }, { doing: say("page-finding-faces") });
  });
  byId("crop-apply").addEventListener("click", () => {
    const { item, crop, focus, zoom } = draft;
    const [x, y] = focus.map((at) => Number(at.toFixed(3)));
    dialog.close();
    change({
      do: "crop",
      item,
      crop: /** @type {Crop} */ (crop),
      focus: isFramed() ? [x, y] : null,
      zoom: isFramed() ? zoom : null,
    });
  });
}
