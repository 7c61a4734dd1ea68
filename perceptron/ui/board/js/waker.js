// A component outside every fragment: any new state of its own runs the whole page.

import { WAKE_EVENT } from "./waking.js";

let wake = null;
addEventListener(WAKE_EVENT, () => wake?.());

const app = document.querySelector("[data-test-connection-state]");
new MutationObserver(() => app.dataset.testConnectionState === "CONNECTED" && wake?.()).observe(app, {
  attributeFilter: ["data-test-connection-state"],
});

export default function ({ setStateValue }) {
  wake = () => setStateValue("at", Date.now());
}
