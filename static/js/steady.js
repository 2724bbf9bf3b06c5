// Holds what is on screen still while things above it grow and shrink. Not every browser anchors scrolling itself.

function inSight(element) {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > top && top >= 0 && bottom <= innerHeight;
}

const depth = (element) => element.getBoundingClientRect().top + scrollY;
const drafting = () => document.querySelector(".sheet.draft") !== null;

document.addEventListener("htmx:before:swap", ({ detail: { ctx } }) => {
  const candidates = [document.activeElement, ...document.querySelectorAll("main :is(section, article, li, button)")];
  const anchor = scrollY > 0 && candidates.find((element) => element.closest("main") && inSight(element));
  ctx.held = { anchor, was: anchor && depth(anchor), drafting: drafting() };
});

document.addEventListener("htmx:after:swap", ({ detail: { ctx } }) => {
  const { anchor, was, drafting: wasDrafting } = ctx.held ?? {};
  // A finished draft is a whole new sheet.
  if (wasDrafting && !drafting()) scrollTo(0, 0);
  else if (anchor?.isConnected && depth(anchor) !== was) scrollBy(0, depth(anchor) - was);
});
