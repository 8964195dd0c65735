// Tells by content whether a file or some text holds a map.
import { carriedMap } from "../engine/generated/hypso_wasm.js";

const HEAD_BYTES = 1 << 16;
const LARGEST_FILE_MIB = 520;
const PNG_SIGNATURE_BYTES = 8;
/** A chunk's length, kind and checksum. */
const PNG_CHUNK_FRAME = 12;

export const looksLikeProject = (text: string): boolean => text.includes("{") && /"format"\s*:/.test(text);

const bytesOf = async (blob: Blob) => new Uint8Array(await blob.arrayBuffer());

/** All of a PNG before its pixels, which may be hundreds of megabytes. A map is carried there. */
async function beforePixels(png: File): Promise<Uint8Array> {
  let offset = PNG_SIGNATURE_BYTES;
  while (offset + PNG_CHUNK_FRAME <= png.size) {
    const header = await png.slice(offset, offset + 8).arrayBuffer();
    if (!/^(?!IDAT)[a-zA-Z]{4}$/.test(new TextDecoder().decode(header.slice(4)))) break;
    offset += PNG_CHUNK_FRAME + new DataView(header).getUint32(0);
  }
  return bytesOf(png.slice(0, offset));
}

/** The project that a file is, or that an exported picture carries. */
export async function projectIn(file: File): Promise<Uint8Array | undefined> {
  // Without its zeros, UTF-16 reads well enough to be recognized.
  const head = (await file.slice(0, HEAD_BYTES).text()).replaceAll("\0", "");
  if (head.startsWith("PNG", 1)) return carriedMap(await beforePixels(file));
  if (!looksLikeProject(head) && !/\.hypso\.json$/i.test(file.name)) return undefined;
  if (file.size > LARGEST_FILE_MIB * 2 ** 20)
    throw new Error(`it is over ${LARGEST_FILE_MIB} MiB, the most that Hypso reads`);
  return bytesOf(file);
}
