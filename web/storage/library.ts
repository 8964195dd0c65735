// The maps kept in this browser, in IndexedDB. Listing them reads no project, so a damaged one can't get in the way.
import { type DBSchema, type IDBPDatabase, openDB } from "idb";

export interface MapEntry {
  id: string;
  title: string;
  updated: number;
  /** Goes up with every write, so that a tab can tell whether another has written since. */
  version: number;
  /** The page that last wrote it. */
  writer: string;
  /** Names the imported heights that are stored apart from the project, if any are. */
  assetNames?: string;
}

export interface StoredMap extends MapEntry {
  /** The text of a project file. */
  project: string;
}

/** A project's `assets` field. It can run to many megabytes, so it is only written when its names change. */
export interface ProjectAssets {
  names: string;
  json(): string;
}

const assetsKey = (id: string) => `${id}/assets`;

interface Stores extends DBSchema {
  maps: { key: string; value: MapEntry };
  projects: { key: string; value: string };
  thumbnails: { key: string; value: { version: number; picture: ImageData } };
}

export const newId = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) => byte.toString(16).padStart(2, "0")).join("");

/** This load of the page. */
export const WRITER = newId();

let connection: Promise<IDBPDatabase<Stores>> | undefined;

async function database(): Promise<IDBPDatabase<Stores>> {
  connection ??= openDB<Stores>("hypso", 1, {
    upgrade(created) {
      for (const store of ["maps", "projects", "thumbnails"] as const) created.createObjectStore(store);
    },
    blocking(_from, _to, event) {
      (event.target as IDBDatabase).close();
      connection = undefined;
    },
    terminated: () => (connection = undefined),
  });
  return connection.catch((error) => {
    connection = undefined;
    throw error?.name === "VersionError" ? new Error("Hypso has been updated; reload the page") : error;
  });
}

/** Newest first. */
export async function listMaps(): Promise<MapEntry[]> {
  return (await (await database()).getAll("maps")).sort((a, b) => b.updated - a.updated);
}

export async function readMap(id: string): Promise<StoredMap | undefined> {
  const reading = (await database()).transaction(["maps", "projects"]);
  const [entry, project = "", assets] = await Promise.all([
    reading.objectStore("maps").get(id),
    reading.objectStore("projects").get(id),
    reading.objectStore("projects").get(assetsKey(id)),
  ]);
  const whole = assets ? `${project.slice(0, project.lastIndexOf("}"))},"assets":${assets}}` : project;
  return entry && { ...entry, project: whole };
}

/**
 * Stores the successor of the version of a map that the caller last saw. If that has been overtaken,
 * this one is stored as a new map instead, and the entry returned has another id.
 */
export async function writeMap(
  map: Pick<StoredMap, "id" | "version" | "title" | "project">,
  assets?: ProjectAssets,
): Promise<MapEntry> {
  const writing = (await database()).transaction(["maps", "projects"], "readwrite");
  async function write(): Promise<MapEntry> {
    const stored = await writing.objectStore("maps").get(map.id);
    const id = stored && stored.version !== map.version ? newId() : map.id;
    const entry = {
      id,
      title: map.title,
      updated: Date.now(),
      version: map.version + 1,
      writer: WRITER,
      assetNames: assets?.names,
    };
    if (!assets) await writing.objectStore("projects").delete(assetsKey(id));
    else if (id !== stored?.id || assets.names !== stored.assetNames) {
      await writing.objectStore("projects").put(assets.json(), assetsKey(id));
    }
    await writing.objectStore("projects").put(map.project, id);
    await writing.objectStore("maps").put(entry, id);
    return entry;
  }
  return (await Promise.all([write(), writing.done]))[0];
}

export async function deleteMap(id: string): Promise<void> {
  const stores = ["maps", "projects", "thumbnails"] as const;
  const deleting = (await database()).transaction(stores, "readwrite");
  await Promise.all([
    ...stores.map((store) => deleting.objectStore(store).delete(id)),
    deleting.objectStore("projects").delete(assetsKey(id)),
    deleting.done,
  ]);
}

export async function readThumbnail({ id, version }: MapEntry): Promise<ImageData | undefined> {
  const stored = await (await database()).get("thumbnails", id);
  return stored?.version === version ? stored.picture : undefined;
}

export async function writeThumbnail({ id, version }: MapEntry, picture: ImageData): Promise<void> {
  await (await database()).put("thumbnails", { version, picture }, id);
}
