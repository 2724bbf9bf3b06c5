// Choices that depend on one another while a character is being made. The server checks them all again.

// A radio with data-instead-of excludes that group, and opens the fieldset that is only for it.
function keepApart(changed) {
  for (const other of changed.form.querySelectorAll("[data-instead-of]")) {
    const group = changed.form.querySelectorAll(`[type=radio][name="${other.dataset.insteadOf}"]`);
    if (changed === other) group.forEach((radio) => (radio.checked = false));
    else if ([...group].includes(changed)) other.checked = false;
    changed.form.querySelector(`[data-only-with="${other.id}"]`).disabled = !other.checked;
  }
}

// Radio groups that share a budget: what cannot be afforded is disabled.
function countDown(budget) {
  const chosen = new Map([...budget.querySelectorAll(":checked")].map(({ name, value }) => [name, Number(value)]));
  const left = [...chosen.values()].reduce((rest, spent) => rest - spent, Number(budget.dataset.budget));
  budget.querySelector("output").value = left;
  for (const radio of budget.querySelectorAll("input")) radio.disabled = radio.value - chosen.get(radio.name) > left;
}

document.addEventListener("change", ({ target }) => {
  if (target.form) keepApart(target);
  if (target.closest("[data-budget]")) countDown(target.closest("[data-budget]"));
});
