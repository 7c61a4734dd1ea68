// A component on every page, outside every fragment. It brings the code, styles and sentences, and holds the language
// switch. Any new state of its own runs the whole page.

import { language, useCatalogue } from "../../text/catalogue.ts";
import { element } from "../../widgets/dom.js";
import { chosenLanguage, languageSwitch } from "../language.js";
import { renewBoards, showPayload } from "./board-component.js";
import { keepEscapeWorking, onReconnection, reportLessonWhileTyping } from "./internals.js";
import { pageCode } from "./page-code.js";
import { rerunPage, rerunPageWith } from "./rerun.js";
import { mountStorage } from "./storage-component.js";

onReconnection(rerunPage);
keepEscapeWorking();
reportLessonWhileTyping();

function showSwitch(parentElement, { styles, languageNames }, ask) {
  const [old, control] = [parentElement.querySelector(".board-language"), languageSwitch(languageNames, ask)];
  if (!control) return;
  const hadFocus = old?.matches(":focus-within");
  if (old) old.replaceWith(control);
  else parentElement.append(element("style", {}, styles), control);
  if (hadFocus) control.focus();
}

export default function ({ data, parentElement, setStateValue }) {
  rerunPageWith(() => setStateValue("at", Date.now()));
  const isSwitched = data.language !== language;
  if (isSwitched) {
    useCatalogue(data.catalogue, data.language);
    renewBoards();
  }
  document.documentElement.lang = language;
  const ask = (code) => setStateValue("language", { code, at: Date.now() });
  const chosen = chosenLanguage(data.languageNames);
  if (chosen !== language) ask(chosen);
  else document.documentElement.dataset.languageSettled = "";
  if (isSwitched || !parentElement.querySelector(".board-language")) showSwitch(parentElement, data, ask);
  pageCode.provide({ board: (call) => showPayload(call, data.styles), storage: mountStorage });
}
