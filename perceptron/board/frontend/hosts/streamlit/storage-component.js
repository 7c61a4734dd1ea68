// Carries the storage's messages and reports over Streamlit. It draws nothing.

import { EMPTY_REPORT, gistOf, StorageClient } from "../../storage/client.ts";
import { areArraysArriving } from "../packing.js";
import { isScriptRunning } from "./internals.js";
import { rerunPage } from "./rerun.js";

const REPEAT_MS = 2000;
const MANY_PARTS = 8;
const PATIENCE_MS = 8000;
let queue = Promise.resolve();
const exchanges = new Map(); // one for each session that the server has had with this page
let latest = null; // the newest message
let setState = null; // the way to answer, once the component is on the page
let timer = null;

function exchangeWith(session) {
  if (!exchanges.has(session)) {
    const client = new StorageClient(queue);
    exchanges.set(session, { session, client, number: 0, said: gistOf(EMPTY_REPORT) });
  }
  return exchanges.get(session);
}

/** Does the browser hold work that the server has yet to be given? Until then its answers show the wrong data. */
export async function awaitsWork({ id, isRestored }) {
  return !isRestored && Boolean(await exchangeWith(id).client.previous);
}

async function answer(message) {
  // The last message of a session that has ended must still be written, since the next session starts from it.
  const exchange = exchangeWith(message.session);
  if (message !== exchange.latest) return;
  if (!(await awaitsWork({ id: exchange.session, ...message }))) document.documentElement.dataset.restored = "";
  const report = await exchange.client.answer(message);
  if (latest.session !== exchange.session) return;
  // A report is repeated until Python has heard it.
  const said = gistOf(report);
  const send = () => {
    setState("report", { ...report, session: exchange.session, number: exchange.number, at: Date.now() });
    timer = setTimeout(() => (rerunPage(), send()), REPEAT_MS * (report.offer ? 5 : 1));
  };
  if (said !== exchange.said || message.heard === exchange.number) clearTimeout(timer);
  if (said === exchange.said) return;
  [exchange.said, exchange.number] = [said, exchange.number + 1];
  const startsLargeMove = report.missing.length > MANY_PARTS && Object.keys(message.parts).length === 0;
  if (startsLargeMove) onceShown(send, Date.now() + PATIENCE_MS);
  else send();
}

/** Moving a large table into the storage would hold up its first frame, so that goes first, unless it takes long. */
function onceShown(action, deadline) {
  const isBusy = () => (isScriptRunning() || areArraysArriving()) && Date.now() < deadline;
  timer = setTimeout(() => (isBusy() ? onceShown(action, deadline) : action()), 300);
}

function enqueue(message) {
  if (setState) queue = queue.then(() => answer(message)).catch(reportError);
}

/** Messages come with the board's payloads too, so an older one can arrive after a newer. */
export function takeStorageMessage(message) {
  const exchange = exchangeWith(message.session); // A new client waits for the queue, so it must be made outside it.
  if (message.number > (exchange.latest?.number ?? 0)) exchange.latest = latest = message;
  enqueue(exchange.latest);
}

// Another tab may have added to Earlier work.
addEventListener("focus", () => latest && enqueue(latest));

export function mountStorage({ data, setStateValue }) {
  setState = setStateValue;
  takeStorageMessage(JSON.parse(new TextDecoder().decode(data)));
  // A connection that drops in mid-run can leave half a page, without this component.
  return () => setTimeout(() => document.querySelector(".st-key-storage") || rerunPage(), REPEAT_MS);
}
