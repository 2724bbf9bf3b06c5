// The address follows the log's filters, so that a reload or a link keeps them.

document.querySelector(".sieve").addEventListener("change", ({ currentTarget: form }) => {
  const chosen = [...new FormData(form)].filter(([, value]) => value);
  history.replaceState(null, "", `?${new URLSearchParams(chosen)}`);
});
