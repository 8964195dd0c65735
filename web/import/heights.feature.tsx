import { FileUp, Image } from "lucide-preact";
import { Button } from "../controls/Button.tsx";
import { Section } from "../controls/Section.tsx";
import { isHeightFile } from "../engine/generated/hypso_wasm.js";
import { pickFiles } from "../state/files.ts";
import { fileHandlers, parts, textHandlers } from "../state/registry.ts";
import { HeightsCard } from "./HeightsCard.tsx";
import { HeightImport } from "./height-import.ts";
import { pickReference } from "./reference.ts";
import "./import.css";

/** Enough to tell text from samples, and to reach a text grid's header. */
const HEAD_BYTES = 4096;
const PASTED = "Pasted grid";

async function openHeights(file: File): Promise<boolean> {
  await new HeightImport(file).read();
  return true;
}

async function openFile(file: File): Promise<boolean> {
  return isHeightFile(file.name, new Uint8Array(await file.slice(0, HEAD_BYTES).arrayBuffer())) && openHeights(file);
}

function openText(text: string): Promise<boolean> | false {
  return (
    isHeightFile(PASTED, new TextEncoder().encode(text.slice(0, HEAD_BYTES))) && openHeights(new File([text], PASTED))
  );
}

function ImportSection() {
  return (
    <Section title="From a file">
      <div class="row">
        <Button icon={FileUp} class="grow" onClick={pickFiles}>
          Heightmap…
        </Button>
        <Button icon={Image} class="grow" onClick={pickReference}>
          Picture to trace…
        </Button>
      </div>
      <p class="help">
        Heights come from PNG, JPEG, GeoTIFF, RAW, SRTM or ESRI ASCII files. Dropping one on the map works too.
      </p>
    </Section>
  );
}

fileHandlers.add({ order: 50, open: openFile });
textHandlers.add({ order: 50, open: openText });
parts.add({ place: "stage", Content: HeightsCard });
parts.add({ place: "land", Content: ImportSection });
