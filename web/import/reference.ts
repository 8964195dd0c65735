// A picture laid over the map for tracing. It is a drawing aid, so it stays in this browser and out of the map.
import { effect, signal } from "@preact/signals";
import { type IDBPDatabase, openDB } from "idb";
import { pickFiles } from "../state/files.ts";
import { notify } from "../state/notices.ts";
import { recall, remember } from "../storage/preferences.ts";

export interface ReferenceLook {
  opacity: number;
  visible: boolean;
  /** Fills the map, in place of keeping the picture's own shape. */
  stretched: boolean;
}

export const FIRST_LOOK: ReferenceLook = { opacity: 0.5, visible: true, stretched: false };
/** The picture is drawn again at every move of the pointer, and phones can't take larger textures. */
const LONGEST_SIDE = 4096;
const STORE = "reference";
const LOOK_KEY = "reference";

export const reference = signal<{ name: string; picture: ImageBitmap }>();
export const referenceLook = signal<ReferenceLook>({ ...FIRST_LOOK, ...recall<ReferenceLook>("browser", LOOK_KEY) });

/** Whether browsers show this kind of file. */
export const canTrace = (file: File): boolean => /\.(png|jpe?g|webp|gif|bmp|avif)$/i.test(file.name);

/** Where storage is forbidden or full, the picture just doesn't outlive the page. */
async function inStore<Result>(use: (database: IDBPDatabase) => Promise<Result>): Promise<Result | undefined> {
  try {
    const database = await openDB("hypso-reference", 1, {
      upgrade: (created) => void created.createObjectStore(STORE),
    });
    return await use(database).finally(() => database.close());
  } catch {
    return undefined;
  }
}

async function show(file: File): Promise<boolean> {
  let picture = await createImageBitmap(file).catch(() => undefined);
  if (!picture) return false;
  const shrink = LONGEST_SIDE / Math.max(picture.width, picture.height);
  if (shrink < 1) {
    const whole = picture;
    const size = { resizeWidth: Math.ceil(whole.width * shrink), resizeHeight: Math.ceil(whole.height * shrink) };
    picture = await createImageBitmap(whole, { ...size, resizeQuality: "high" }).finally(() => whole.close());
  }
  replace({ name: file.name, picture });
  return true;
}

function replace(next: typeof reference.value): void {
  const old = reference.peek();
  reference.value = next;
  old?.picture.close();
}

export function changeLook(change: Partial<ReferenceLook>): void {
  referenceLook.value = { ...referenceLook.peek(), ...change };
}

export async function traceOver(file: File): Promise<void> {
  if (!(await show(file))) {
    notify(`${file.name} isn't a picture that this browser can show. Try a PNG or a JPEG.`, { tone: "error" });
    return;
  }
  changeLook({ visible: true });
  await inStore((database) => database.put(STORE, file, STORE));
}

export function pickReference(): void {
  pickFiles(([file]) => file && traceOver(file));
}

export async function removeReference(): Promise<void> {
  replace(undefined);
  remember("browser", LOOK_KEY, undefined);
  await inStore((database) => database.delete(STORE, STORE));
}

/** Brings back the last visit's picture. Its look is stored only while there is one, which spares other visits the database. */
export async function restoreReference(): Promise<void> {
  effect(() => {
    if (reference.value) remember("browser", LOOK_KEY, referenceLook.value);
  });
  const file = recall("browser", LOOK_KEY) && (await inStore((database) => database.get(STORE, STORE)));
  if (file instanceof File && !reference.peek()) await show(file);
}
