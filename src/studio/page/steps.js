// The three tabs. The address remembers which is open, for a reload.

import { ARROWS, all, byId } from "./dom.js";

const STEPS = ["pictures", "deck", "print"];

/** @param {string} shown */
export function showStep(shown) {
  for (const step of STEPS) {
    byId(step).hidden = step !== shown;
    byId(`tab-${step}`).ariaSelected = String(step === shown);
    byId(`tab-${step}`).tabIndex = step === shown ? 0 : -1;
  }
  history.replaceState(null, "", `#step-${shown}`);
}

export function startSteps() {
  showStep(STEPS.find((step) => location.hash === `#step-${step}`) ?? STEPS[0]);
  all("[role=tab]", HTMLElement).forEach((tab, at) => {
    tab.addEventListener("click", () => showStep(STEPS[at]));
    tab.addEventListener("keydown", ({ key }) => {
      const sideways = ARROWS[key]?.[0];
      if (!sideways) return;
      const next = STEPS[(at + sideways + STEPS.length) % STEPS.length];
      showStep(next);
      byId(`tab-${next}`).focus();
    });
  });
}
