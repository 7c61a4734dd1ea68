// Every script that relies on how Streamlit builds its page. Each does nothing if that changes, and
// tests/browser/test_keeping.py then fails.

export function onReconnection(action) {
  const app = document.querySelector("[data-test-connection-state]");
  if (!app) return;
  const actIfConnected = () => app.dataset.testConnectionState === "CONNECTED" && action();
  new MutationObserver(actIfConnected).observe(app, { attributeFilter: ["data-test-connection-state"] });
}

export const isScriptRunning = () => Boolean(document.querySelector('[data-test-script-state="running"]'));

/** A download button loses the focus while its file is made, and a dialog only hears the keys pressed inside it. */
export function keepEscapeWorking() {
  addEventListener("keydown", ({ key, target }) => {
    if (key !== "Escape" || target !== document.body) return;
    document.querySelector('[data-testid="stDialog"] button[aria-label="Close"]')?.click();
  });
}

const TYPING_PAUSE_MS = 600;

/** A text area reports only when it is left, so a reload would lose a lesson's paragraph. Ctrl+Enter reports it too. */
export function reportLessonWhileTyping() {
  let timer;
  addEventListener("input", ({ target }) => {
    if (!target.matches(".st-key-lesson-form textarea")) return;
    const keys = new KeyboardEvent("keydown", { key: "Enter", ctrlKey: true, bubbles: true });
    clearTimeout(timer);
    timer = setTimeout(() => target.dispatchEvent(keys), TYPING_PAUSE_MS);
  });
}
