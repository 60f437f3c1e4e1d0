// Files that the user chooses with a button, or drops on an area.

/** Calls `take` with the files. `mayTake` can refuse beforehand. */
export function takeFiles({ button, input, area, take, mayTake = () => true }) {
  button.addEventListener("click", () => mayTake() && input.click());
  input.addEventListener("change", () => {
    take([...input.files]);
    input.value = ""; // So that the same file can be chosen again.
  });
  area.addEventListener("dragover", (event) => hasFiles(event) && area.classList.add("dropping"));
  area.addEventListener("dragleave", () => area.classList.remove("dropping"));
  area.addEventListener("drop", (event) => {
    area.classList.remove("dropping");
    if (hasFiles(event) && mayTake()) take([...event.dataTransfer.files]);
  });
}

const hasFiles = (event) => event.dataTransfer.types.includes("Files");

// Otherwise the browser would open a dropped file in place of the page.
for (const type of ["dragover", "drop"]) {
  addEventListener(type, (event) => hasFiles(event) && event.preventDefault());
}
