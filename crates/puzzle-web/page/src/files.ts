/** Files that are picked, or dropped anywhere on the page. */

import { byId } from "./dom";

export function takeFiles(take: (file: File, others?: File[]) => void): void {
  const picker = byId("file", HTMLInputElement);
  byId("pick", HTMLButtonElement).onclick = () => picker.click();
  picker.onchange = () => {
    const [picked] = picker.files ?? [];
    if (picked) take(picked);
    // The same file may be picked again once it is mended.
    picker.value = "";
  };

  const highlight = (isOn: boolean) => document.body.classList.toggle("dropping", isOn);
  document.ondragover = (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    highlight(true);
  };
  document.ondragleave = () => highlight(false);
  document.ondrop = (event) => {
    highlight(false);
    const [dropped, ...others] = event.dataTransfer?.files ?? [];
    if (!dropped) return;
    event.preventDefault();
    take(dropped, others);
  };
}
