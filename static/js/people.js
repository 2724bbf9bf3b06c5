// Waiting to be let in, and keeping a double tap from sending a form twice.
(() => {
  const WAIT_MS = 1500;
  const REPEAT_MS = 3000;

  // A second request would cancel the first, whose reply may hold the only copy of a sign-in.
  let sentAt = -Infinity;
  document.addEventListener("submit", (event) => {
    if (!event.target.closest(".people")) return;
    if (event.timeStamp - sentAt < REPEAT_MS) event.preventDefault();
    else sentAt = event.timeStamp;
  });
  addEventListener("pageshow", () => (sentAt = -Infinity));

  async function wait() {
    const reply = await fetch(location.href, { redirect: "manual", signal: AbortSignal.timeout(10_000) }).catch(() => null);
    if (reply?.type === "opaqueredirect" || reply?.status === 404) location.reload();
    else setTimeout(wait, WAIT_MS);
  }
  if (document.querySelector("[data-wait]")) setTimeout(wait, WAIT_MS);
})();
