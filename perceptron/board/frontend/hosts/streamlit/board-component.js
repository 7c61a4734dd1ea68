// The board as a Streamlit component. Each payload brings a call of `showPayload`, and the DOM stays between calls.

import { Board } from "../../board.js";
import { isAskedToEmbed } from "../../sharing/embedding.js";
import { element } from "../../widgets/dom.js";
import { Outbox } from "./outbox.js";
import { unpack } from "../packing.js";
import { awaitsWork, takeStorageMessage } from "./storage-component.js";

const HOME = "board"; // the Playground's key; its edits are the ones that the browser keeps
const PEEK = 90; // pixels of what lies below, before it counts as in view
const mounted = new Map();

function mount(parentElement, key, styles) {
  parentElement.append(element("style", {}, styles));
  const outbox = new Outbox(key === HOME);
  mounted.set(parentElement, { board: newBoard(parentElement, outbox), outbox, latest: null });
  return mounted.get(parentElement);
}

function unmount(parentElement) {
  mounted.get(parentElement)?.board.dispose();
  mounted.get(parentElement)?.outbox.close();
  mounted.delete(parentElement);
}

/** For a switch of language. Requests that are on their way stay in the outbox. */
export function renewBoards() {
  for (const [parentElement, place] of mounted) {
    if (!parentElement.isConnected) continue;
    const old = place.board;
    place.board = newBoard(parentElement, place.outbox);
    place.board.takeOverFrom(old);
  }
}

function newBoard(parentElement, outbox) {
  const board = new Board(parentElement, { send: (request) => outbox.send(request), takesPageKeys: true });
  board.root.classList.toggle("embedded", isAskedToEmbed());
  const { signal } = board.lifetime;
  const options = { capture: true, passive: true, signal };
  for (const type of ["scroll", "resize"]) addEventListener(type, () => reportLooking(board), options);
  return board;
}

/** Python works out the charts under the board only while they can be seen. */
function reportLooking(board) {
  if (!board.payload?.hasBelow || board.isPresenting) return;
  const below = board.root.getBoundingClientRect().bottom < innerHeight - PEEK;
  const told = board.requests.waiting("look").at(-1)?.below ?? board.payload.lookingBelow;
  if (below !== told) board.requests.send("look", { below });
}

function receive({ board, outbox }, payload, post) {
  const last = board.payload;
  outbox.connect(post, payload.acknowledged);
  // After a restart the server has been handed the same work, so the user should notice nothing.
  board.update(payload, Boolean(last) && last.session.id !== payload.session.id);
  // On a phone the sidebar, where this is said, is shut.
  if (payload.problem && payload.problem !== last?.problem && innerWidth < 768) board.notify(payload.problem);
  if (!last) requestAnimationFrame(() => reportLooking(board));
}

export function showPayload({ data, parentElement, setStateValue }, styles) {
  const { content: payload, arriving } = unpack(data);
  const place = mounted.get(parentElement) ?? mount(parentElement, payload.key, styles);
  const { outbox } = place;
  const post = (sent) => setStateValue("outbox", { ...sent, session: payload.session.id });
  const ifLatest = (action) => () => place.latest === payload && !place.board.lifetime.signal.aborted && action();
  const askAgain = () => {
    outbox.connect(post, outbox.acknowledged);
    outbox.send({ kind: "resend" });
  };
  place.latest = payload;
  const show = ifLatest(() => receive(place, payload, post));
  const hold = ifLatest(() => outbox.connect(null));
  awaitsWork(payload.session).then((awaits) =>
    awaits ? hold() : Promise.all(arriving).then(show, ifLatest(askAgain)),
  );
  if (payload.storage) takeStorageMessage(payload.storage);
  // Streamlit also cleans up after a call that a newer one overtook.
  return () => parentElement.isConnected || unmount(parentElement);
}
