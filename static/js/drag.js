// With a mouse, an item can be dragged to another place on its sheet. A tap on it offers the same moves.

let dragged;
const placeAt = ({ target }) => {
  const place = target.closest?.("[data-place]");
  return dragged && place && !place.contains(dragged) ? place : null;
};
const unmark = () => document.querySelector(".dropping")?.classList.remove("dropping");

document.addEventListener("pointerdown", ({ target, pointerType }) => {
  const item = target.closest("[data-place] [data-item]");
  if (item) item.draggable = pointerType === "mouse";
});

document.addEventListener("dragstart", ({ target, dataTransfer }) => {
  dragged = target.closest?.("[data-item]");
  if (dragged) dataTransfer.setData("text/plain", dragged.textContent);
});

document.addEventListener("dragover", (event) => {
  unmark();
  if (!placeAt(event)) return;
  event.preventDefault();
  placeAt(event).classList.add("dropping");
});

document.addEventListener("drop", (event) => {
  const place = placeAt(event);
  if (!place) return;
  event.preventDefault();
  htmx.ajax("POST", place.dataset.move, { source: place, values: { item: dragged.dataset.item, place: place.dataset.place } });
});

document.addEventListener("dragend", () => {
  unmark();
  dragged = null;
});
