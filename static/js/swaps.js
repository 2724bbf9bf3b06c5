// Morphs in only what is both newer and different, and flashes the values that changed.

// Replies can overtake each other, and an older one must not replace a newer.
function isNews({ target, fragment }) {
  const fresh = fragment?.firstElementChild;
  if (!fresh?.dataset.revision) return true;
  const { revision } = fresh.dataset;
  if (Number(revision) < Number(target?.dataset?.revision)) return false;
  if (!target?.matches("#happenings, #strip, #screen")) return true;
  fresh.dataset.revision = "";
  const same = drawnAgain(target, fresh);
  (same ? target : fresh).dataset.revision = revision;
  return !same;
}

// The page's own copy is no guide, since scripts write on it.
function drawnAgain(element, fresh) {
  const last = element.drawnFrom;
  element.drawnFrom = fresh.outerHTML;
  return last === element.drawnFrom;
}

htmx.registerExtension("unchanged", {
  htmx_before_morph_node: (element, { newNode }) => !(element.matches(".log > li, .party-card") && drawnAgain(element, newNode)),
});

document.addEventListener("htmx:before:swap", ({ detail }) => {
  detail.tasks.splice(0, Infinity, ...detail.tasks.filter(isNews));
  detail.ctx.before = new Map([...document.querySelectorAll("[data-flash]")].map((value) => [value.id, value.textContent]));
});

document.addEventListener("htmx:after:swap", ({ detail: { ctx } }) => {
  for (const value of ctx.before ? document.querySelectorAll("[data-flash]") : []) {
    if (ctx.before.get(value.id) === value.textContent) continue;
    // It holds and then fades, since every frame of a fade is painted afresh.
    value.animate([{ backgroundColor: "var(--flash)", offset: 0 }], { delay: 700, duration: 300, fill: "backwards" });
  }
});
