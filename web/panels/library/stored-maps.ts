// What My maps does to a stored map.
import { signal } from "@preact/signals";
import { Editor } from "../../engine/generated/hypso_wasm.js";
import { set } from "../../state/editor.ts";
import { notify, notifyError } from "../../state/notices.ts";
import { currentHome, deletedId, saveSoon } from "../../storage/autosave.ts";
import { downloadProject } from "../../storage/download.ts";
import * as library from "../../storage/library.ts";
import { CARD_SIZE, drawThumbnail } from "../../workers/thumbnails.ts";

/** The stored maps, once they have been listed. */
export const entries = signal<library.MapEntry[]>();

export async function refresh(): Promise<void> {
  try {
    entries.value = await library.listMaps();
  } catch (error) {
    entries.value = [];
    notifyError(error, "This browser won't list its maps");
  }
}

async function withStored(id: string, attempt: string, action: (stored: library.StoredMap) => unknown): Promise<void> {
  try {
    const stored = await library.readMap(id);
    if (!stored) throw new Error("it is no longer stored");
    await action(stored);
  } catch (error) {
    notifyError(error, attempt);
  }
  await refresh();
}

/** A map's name is part of its project. */
function named(stored: library.StoredMap, name: string): library.StoredMap {
  const editor = new Editor();
  try {
    editor.loadProject(new TextEncoder().encode(stored.project));
    editor.apply(JSON.stringify({ op: "set", path: "name", value: name }));
    const snapshot = editor.snapshot();
    const project = snapshot.project();
    snapshot.free();
    return { ...stored, project, title: name };
  } finally {
    editor.free();
  }
}

export function rename(id: string, name: string): void {
  if (id === currentHome().id) set("name", name);
  else withStored(id, "Can't rename this map", (stored) => library.writeMap(named(stored, name)));
}

export const duplicate = (id: string) =>
  withStored(id, "Can't duplicate this map", (stored) =>
    library.writeMap({ ...named(stored, `${stored.title.slice(0, 190)} copy`), id: library.newId(), version: 0 }),
  );

export const saveFile = (id: string) =>
  withStored(id, "Can't save this map", ({ project, title }) => downloadProject(project, title));

export const remove = (id: string) =>
  withStored(id, "Can't delete this map", async (stored) => {
    await library.deleteMap(id);
    if (id === currentHome().id) deletedId.value = id;
    saveSoon();
    // It comes back at the version it had, so that a tab which has it open can go on saving to it.
    const restore = () =>
      library.writeMap({ ...stored, version: stored.version - 1 }).then(
        () => {
          if (deletedId.peek() === id) deletedId.value = undefined;
          return refresh();
        },
        (error) => notifyError(error, "Can't restore this map"),
      );
    notify(`Deleted "${stored.title}".`, { action: { label: "Restore", run: restore } });
  });

export async function pictureOf(entry: library.MapEntry, abort: AbortSignal): Promise<ImageData | undefined> {
  try {
    const kept = await library.readThumbnail(entry);
    if (kept) return kept;
    const stored = await library.readMap(entry.id);
    const picture = stored && (await drawThumbnail({ source: stored.project, size: CARD_SIZE }, abort));
    if (picture) library.writeThumbnail(entry, picture).catch(() => undefined);
    return picture;
  } catch {
    // A card works without its picture.
    return undefined;
  }
}
