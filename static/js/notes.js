// Saves a sheet's notes as they are typed. Until the server has them, this browser keeps a copy.

function editNotes(editor) {
  const field = editor.querySelector("textarea");
  const state = editor.querySelector("[data-state]");
  const clash = editor.querySelector("[data-clash]");
  const { url } = editor.dataset;
  const stored = () => {
    const { text, version } = document.getElementById("stored-notes").dataset;
    return { text, version: Number(version) };
  };
  const draft = JSON.parse(localStorage.getItem(url));
  const tried = new Set(draft?.tried);
  let base = draft?.base ?? stored();
  let theirs, timer, saving;
  field.value = draft?.text ?? base.text;

  function keepDraft() {
    if (field.value === base.text && !tried.size) localStorage.removeItem(url);
    else localStorage.setItem(url, JSON.stringify({ text: field.value, base, tried: [...tried].slice(-3) }));
  }

  async function save() {
    clearTimeout(timer);
    if (saving || theirs || (field.value === base.text && !tried.size)) return;
    const text = field.value;
    saving = true;
    tried.add(text);
    keepDraft();
    try {
      const body = new URLSearchParams({ text, version: base.version });
      const headers = { "X-CSRFToken": csrfToken(), "HX-Request": "true" };
      const reply = await fetch(url, { method: "POST", body, headers, signal: AbortSignal.timeout(PATIENCE) });
      if (reply.status >= 500) throw new Error("No answer");
      if (!reply.ok && reply.status !== 409) return void (state.textContent = await reply.text());
      const now = { text, ...(await reply.json()) };
      // An earlier save whose answer was lost is nobody else's edit.
      if (tried.has(now.text)) base = now;
      else showClash(now);
      tried.clear();
      state.textContent = theirs ? "Not saved yet" : field.value === base.text ? "Saved" : "Saving…";
      timer = setTimeout(save, 300);
    } catch {
      state.textContent = "Kept on this device until the server is back";
      timer = setTimeout(save, 3000);
    } finally {
      saving = false;
      keepDraft();
    }
  }

  function showClash(now) {
    theirs = now;
    clash.querySelector(".theirs").textContent = now.text;
    clash.hidden = false;
  }

  clash.addEventListener("click", ({ target }) => {
    const { keep } = target.dataset;
    if (!keep) return;
    const mine = new Set(field.value.split("\n"));
    const onlyTheirs = theirs.text.split("\n").filter((line) => !mine.has(line));
    field.value = { mine: field.value, theirs: theirs.text, both: [field.value, ...onlyTheirs].join("\n") }[keep];
    [base, theirs, clash.hidden, state.textContent] = [theirs, undefined, true, "Saved"];
    keepDraft();
    save();
  });

  field.addEventListener("input", () => {
    keepDraft();
    if (!theirs) state.textContent = "Saving…";
    clearTimeout(timer);
    timer = setTimeout(save, 700);
  });
  field.addEventListener("blur", save);
  document.addEventListener("reconnected", save);
  document.addEventListener("visibilitychange", save);

  document.addEventListener("htmx:after:swap", () => {
    if (!editor.isConnected || saving || field.value !== base.text || stored().version <= base.version) return;
    const { selectionStart, selectionEnd } = field;
    base = stored();
    field.value = base.text;
    if (document.activeElement === field) field.setSelectionRange(selectionStart, selectionEnd);
  });
  save();
}

function findNotes() {
  const editor = document.getElementById("notes-editor");
  if (editor && !editor.started) {
    editor.started = true;
    editNotes(editor);
  }
}
findNotes();
document.addEventListener("htmx:after:swap", findNotes);
