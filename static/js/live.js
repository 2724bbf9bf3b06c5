// Keeps each [data-live] region current. The stream says only what changed; the region fetches itself again.

const SILENCE = 40_000; // the server pings every 15 s
const live = document.getElementById("live");
const offline = document.getElementById("offline");
let stream, watchdog, retry, warning;
const caughtUpTo = Number(live.dataset.revision);
let everConnected = false;

const regions = () => document.querySelectorAll("[data-live]");

async function refresh(region) {
  if (region.fetching) return void (region.stale = true);
  region.fetching = true;
  try {
    do {
      region.stale = false;
      const reply = await fetch(region.dataset.live, { headers: { "HX-Request": "true" }, signal: AbortSignal.timeout(PATIENCE) });
      if (reply.status === 404 && region.dataset.home) return location.assign(region.dataset.home);
      if ([401, 403, 404].includes(reply.status)) return location.reload();
      if (!reply.ok) return lost();
      await show(await reply.text());
    } while (region.stale);
  } catch {
    lost();
  } finally {
    region.fetching = false;
  }
}

function concerns(region, { revision, creatures }) {
  const { creature, revision: shown } = region.dataset;
  if ("onReturn" in region.dataset) return false; // it waits until the reader has been away
  if (!creature) return true;
  if (Number(shown) >= revision) return false;
  return creatures === null || (creature === "any" ? creatures.length > 0 : creatures.includes(creature));
}

function hear(change) {
  for (const region of regions()) if (concerns(region, change)) refresh(region);
}

function heard() {
  clearTimeout(watchdog);
  watchdog = setTimeout(lost, SILENCE); // phones drop streams without saying so
}

function hangUp() {
  stream?.close();
  clearTimeout(watchdog);
  clearTimeout(retry);
}

function lost() {
  hangUp();
  warning ??= setTimeout(() => (offline.hidden = false), 1500);
  retry = setTimeout(connect, 1000 + Math.random() * 1000);
}

// A browser allows six connections to a host, so only a visible tab holds one.
function connect() {
  hangUp();
  if (document.hidden) return;
  stream = new EventSource(live.dataset.stream);
  heard();
  stream.addEventListener("ping", heard);
  stream.addEventListener("message", ({ data }) => hear(JSON.parse(data)));
  stream.addEventListener("hello", ({ data }) => {
    const behind = everConnected || warning || JSON.parse(data).revision !== caughtUpTo;
    for (const region of regions()) if (behind || "unfetched" in region.dataset) refresh(region);
    clearTimeout(warning);
    [everConnected, warning, offline.hidden] = [true, undefined, true];
    document.dispatchEvent(new Event("reconnected"));
  });
  stream.addEventListener("error", () => {
    // Closed means turned away, and a region's fetch finds out why.
    if (stream.readyState === EventSource.CLOSED) regions().forEach(refresh);
    lost();
  });
}

document.addEventListener("visibilitychange", connect);
addEventListener("pageshow", connect);
addEventListener("pagehide", hangUp);
addEventListener("online", connect);
addEventListener("offline", lost);

// Replies can overtake each other, and an older one must not replace a newer.
document.addEventListener("htmx:before:swap", ({ detail }) => {
  const older = ({ target, fragment }) => Number(fragment?.firstElementChild?.dataset.revision) < Number(target?.dataset?.revision);
  detail.tasks.splice(0, Infinity, ...detail.tasks.filter((task) => !older(task)));
  detail.ctx.before = new Map([...document.querySelectorAll("[data-flash]")].map((value) => [value.id, value.textContent]));
});

document.addEventListener("htmx:after:swap", ({ detail: { ctx } }) => {
  const glow = getComputedStyle(live).backgroundColor;
  for (const value of document.querySelectorAll("[data-flash]")) {
    if (ctx.before && ctx.before.get(value.id) !== value.textContent) {
      value.animate([{ backgroundColor: glow, offset: 0 }], 1200);
    }
  }
});
