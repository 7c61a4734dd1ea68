// A component outside every fragment: any new state of its own runs the whole page.

import { WAKE_EVENT } from "./waking.js";

let wake = null;
addEventListener(WAKE_EVENT, () => wake?.());

export default function ({ setStateValue }) {
  wake = () => setStateValue("at", Date.now());
}
