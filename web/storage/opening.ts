// Opening maps from links and the library. A map that is too heavy for the browser could otherwise take the
// tab down at every reload, so each opening is noted until its picture is finished.
import { effect } from "@preact/signals";
import { load } from "../state/editor.ts";
import { notify, notifyError } from "../state/notices.ts";
import { fitMap } from "../state/view.ts";
import { busy, pause, whileBusy } from "../workers/pool.ts";
import { LOCAL_PREFIX } from "./address.ts";
import { setCurrentHome } from "./autosave.ts";
import { downloadProject } from "./download.ts";
import { readMap, type StoredMap } from "./library.ts";
import { recall, remember } from "./preferences.ts";

/** Leaving sooner than this is a change of mind, not a map that hangs. */
const PATIENCE_MILLISECONDS = 15_000;
const KEY_LENGTH = 200;

let opening: { key: string; since: number } | undefined;

function finishOpening(): void {
  if (opening && recall("tab", "opening") === opening.key) remember("tab", "opening", undefined);
  opening = undefined;
}

/** Opens a map in place of the open one. `key` is what a reload would find it by. */
export function openMap(key: string | undefined, call: Parameters<typeof load>[0], attempt: string): boolean {
  const noted = key?.slice(-KEY_LENGTH);
  const hung = noted !== undefined && !opening && recall("tab", "opening") === noted;
  if (!load(call, attempt)) return false;
  pause.value = hung
    ? "This map didn't finish opening last time, so drawing is paused. You can change it first."
    : undefined;
  remember("tab", "opening", noted);
  opening = noted === undefined ? undefined : { key: noted, since: performance.now() };
  fitMap();
  return true;
}

export function openProject(project: string | Uint8Array, attempt: string, key?: string): boolean {
  const bytes = typeof project === "string" ? new TextEncoder().encode(project) : project;
  return openMap(key, (editor) => editor.loadProject(bytes), attempt);
}

export function openStored(stored: StoredMap, key = stored.id): boolean {
  const opened = openProject(stored.project, `Can't open "${stored.title}"`, key);
  const action = { label: "Save file", run: () => downloadProject(stored.project, stored.title) };
  if (opened) setCurrentHome(stored);
  else notify("It stays in My maps as it is.", { action });
  return opened;
}

export function openStoredById(id: string): Promise<boolean> {
  return whileBusy(async () => {
    try {
      const stored = await readMap(id);
      if (!stored) throw new Error("it isn't stored in this browser. Ask its maker for the map's file");
      return openStored(stored);
    } catch (error) {
      notifyError(error, "Can't open this map");
      return false;
    }
  });
}

/** Opens a link, or just its fragment. */
export async function openLink(link: string): Promise<boolean> {
  const [, localId] = link.split(LOCAL_PREFIX);
  if (localId !== undefined) return openStoredById(localId);
  return openMap(link, (editor) => editor.loadLink(link), "Can't open this link");
}

export function watchOpenings(): void {
  effect(() => {
    if (!busy.value && pause.value === undefined) finishOpening();
  });
  addEventListener("pagehide", () => {
    const waited = opening ? performance.now() - opening.since : 0;
    if (waited < PATIENCE_MILLISECONDS && pause.peek() === undefined) finishOpening();
  });
}
