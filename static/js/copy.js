// A [data-copy] button copies the field that it names.

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-copy]");
  if (!button) return;
  const label = (button.restingLabel ??= button.textContent);
  document.getElementById(button.dataset.copy).select();
  // The clipboard API is missing over plain http, which is how phones reach a laptop.
  button.textContent = document.execCommand("copy") ? "Copied" : "Selected";
  button.focus();
  setTimeout(() => (button.textContent = label), 2000);
});
