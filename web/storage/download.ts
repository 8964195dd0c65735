import { currentRevision, map } from "../state/editor.ts";
import { titleOf } from "./titles.ts";

/** Long enough for the browser to start reading the file. */
const KEEP_URL_MILLISECONDS = 60_000;
const LONGEST_STEM = 60;

export function download(contents: Blob, fileName: string): void {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement("a"), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MILLISECONDS);
}

/** A title as a file name that every system takes, without the extension. */
export function fileStem(title = titleOf(map.peek())): string {
  const words = title.match(/[\p{L}\p{M}\p{N}_]+/gu) ?? ["map"];
  const stem = [...words.join("-")].slice(0, LONGEST_STEM).join("");
  return /^(con|prn|aux|nul|com\d|lpt\d)$/i.test(stem) ? `${stem}-map` : stem;
}

export function downloadProject(project: string, title?: string): void {
  download(new Blob([project], { type: "application/json" }), `${fileStem(title)}.hypso.json`);
}

export const saveOpenMap = (): void => downloadProject(currentRevision().snapshot.project());
