// Starts each part of the page. All of them draw from the view in state.js.

import { startChoices } from "./choices.js";
import { startCropper } from "./cropper.js";
import { all, byId } from "./dom.js";
import { startDownloads } from "./downloads.js";
import { startEditor } from "./editor.js";
import { dismiss } from "./feedback.js";
import { startHistory } from "./history.js";
import { addIcons } from "./icons.js";
import { startIntake } from "./intake.js";
import { startList } from "./list.js";
import { startNotices } from "./notices.js";
import { startPlay } from "./play.js";
import { startSettings } from "./settings.js";
import { refresh } from "./state.js";
import { startSteps } from "./steps.js";
import { startSymbols } from "./symbols.js";
import { startTable } from "./table.js";
import { startWords } from "./words.js";

addIcons();
startSteps();
startIntake();
startWords();
startList();
startSymbols();
startCropper();
startChoices();
startSettings();
startNotices();
startTable();
startEditor();
startPlay();
startDownloads();
startHistory();

all("[data-close]", HTMLElement).forEach((one) =>
  one.addEventListener("click", () => one.closest("dialog")?.close()),
);
byId("project-menu").addEventListener("click", () => byId("project-menu").hidePopover());
// A message stays until the user turns to something else.
document.addEventListener(
  "click",
  (event) => event.isTrusted && !event.composedPath().includes(byId("toasts")) && dismiss(),
  true,
);
document.addEventListener("change", dismiss, true);
// Another tab may have changed the project.
document.addEventListener("visibilitychange", () => document.hidden || refresh(""));
refresh("Dealing the cards…");
