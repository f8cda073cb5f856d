// The deck as it was last shown, which stands in while the session wakes.

/** @import { View } from "./types.js" */
import { language } from "./catalogue.js";
import { keptView, made, openMade } from "./made.js";

const opened = openMade().catch(() => {});

/** @returns {Promise<View | undefined>} */
export async function lastView() {
  try {
    await opened;
    const file = await keptView(language());
    return file && { ...JSON.parse(await file.text()), canUndo: false, canRedo: false };
  } catch {
    return undefined;
  }
}

/** @param {string} path */
export async function lastImage(path) {
  await opened;
  return made(path);
}
