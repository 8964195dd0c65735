// Files and text that come in by drop, paste or the file picker, offered to the registered handlers.
import { signal } from "@preact/signals";
import { notifyError } from "../state/notices.ts";
import { fileHandlers, textHandlers } from "../state/registry.ts";
import { dialog } from "../state/workspace.ts";
import { whileBusy } from "../workers/pool.ts";
import { takesText } from "./shortcuts.ts";

/** A list of stops, `{0: (82, 210, 106), …}`, is never meant for the box that has the focus. */
const TYPED_LIST = /\{\s*"?\d+(\.\d+)?"?\s*:/;

export const draggingFiles = signal(false);

function offer<Input>(input: Input, handlers: { open(input: Input): Promise<boolean> | boolean }[], attempt: string) {
  return whileBusy(async () => {
    try {
      for (const handler of handlers) if (await handler.open(input)) return;
      throw new Error("it is not a map, a heightmap or a color ramp");
    } catch (error) {
      notifyError(error, attempt);
    }
  });
}

export const openText = (text: string) => offer(text, textHandlers.current, "Can't use the pasted text");

export async function openFiles(files: Iterable<File>): Promise<void> {
  for (const file of [...files]) await offer(file, fileHandlers.current, `Can't open ${file.name}`);
}

/** Shows the browser's file picker. By default, what is picked is opened as if it had been dropped. */
export function pickFiles(use: (files: File[]) => void = openFiles): void {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.addEventListener("change", () => use([...(input.files ?? [])]));
  input.click();
}

export function listenForFiles(): void {
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    draggingFiles.value = true;
  });
  addEventListener("dragleave", (event) => {
    if (!event.relatedTarget) draggingFiles.value = false;
  });
  addEventListener("drop", (event) => {
    draggingFiles.value = false;
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    openFiles(event.dataTransfer.files);
  });
  addEventListener("paste", (event) => {
    const { clipboardData } = event;
    if (!clipboardData) return;
    const text = clipboardData.getData("text/plain");
    if (takesText(event.target) && (dialog.peek() || !TYPED_LIST.test(text))) return;
    event.preventDefault();
    // Spreadsheets copy a picture of the cells beside their text, and file managers the name beside the file.
    const [file] = clipboardData.files;
    if (file && !/[\t\n]./.test(text)) openFiles(clipboardData.files);
    else if (text.trim()) openText(text);
  });
}
