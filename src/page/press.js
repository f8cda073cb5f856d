// A press takes time. If the page were redrawn under it, the click would be lost or land elsewhere.

/** A browser does not always report the release. */
const LONGEST_MS = 1500;

/** @type {Promise<unknown>} */
let press = Promise.resolve();

export const afterPress = () => press;

/** Someone who has pressed no key for this long has looked up from typing. */
const PAUSE_MS = 1000;
let lastKey = -Infinity;

/** A dialog that opened in the middle of a word would take the rest of it as an answer. */
export async function afterTyping() {
  while (performance.now() - lastKey < PAUSE_MS)
    await new Promise((later) => setTimeout(later, PAUSE_MS / 10));
}

document.addEventListener("beforeinput", () => (lastKey = performance.now()), true);

document.addEventListener(
  "pointerdown",
  ({ target }) => {
    if (target instanceof HTMLSelectElement) return;
    press = new Promise((released) => {
      setTimeout(released, LONGEST_MS);
      for (const end of ["pointerup", "pointercancel"])
        document.addEventListener(end, () => setTimeout(released), { capture: true, once: true });
    });
  },
  true,
);
