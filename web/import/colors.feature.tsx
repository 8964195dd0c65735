// Ramps and theme files coming in. They are what is left once maps and heights have been ruled out.
import { useState } from "preact/hooks";
import { Button } from "../controls/Button.tsx";
import { Dialog } from "../controls/Dialog.tsx";
import { type ColorsRead, mostRampBytes, readColors } from "../engine/generated/hypso_wasm.js";
import { commitGesture, map, set } from "../state/editor.ts";
import { dismiss, type Notice, notify, notifyError } from "../state/notices.ts";
import { fileHandlers, textHandlers } from "../state/registry.ts";
import { closeDialog, openDialog } from "../state/workspace.ts";
import { Guesses } from "./Guesses.tsx";
import type { Answers } from "./heights.worker.ts";

/** Puts the colors into the map, or says why not. */
type Apply = (answers: Answers) => ColorsRead | undefined;

function ColorsDialog({ first, apply }: { first: ColorsRead; apply: Apply }) {
  const [read, setRead] = useState(first);
  const done = (
    <Button look="primary" onClick={closeDialog}>
      Done
    </Button>
  );
  return (
    <Dialog title="How the ramp was read" footer={done}>
      <Guesses guesses={read.guesses} onAnswer={(answers) => setRead(apply(answers) ?? read)} />
      {read.notes.length > 0 && <p class="help">{read.notes.join(" ")}</p>}
    </Dialog>
  );
}

/** Only the latest colors can be read again, so only their notice may offer to. */
let lastNotice: Notice | undefined;

function openColors(source: string, bytes: Uint8Array): boolean {
  const themeBefore = JSON.stringify(map.peek().theme);
  const apply: Apply = (answers) => {
    try {
      const read = readColors(source, bytes, themeBefore, JSON.stringify(answers));
      commitGesture();
      return set("theme", read.theme) ? read : undefined;
    } catch (error) {
      notifyError(error);
      return undefined;
    }
  };
  const read = apply({});
  if (read) {
    const change = { label: "Change", run: () => openDialog(<ColorsDialog first={read} apply={apply} />) };
    const done = read.name ? `The map now has the colors of "${read.name}".` : "The map now has these colors.";
    if (lastNotice) dismiss(lastNotice);
    lastNotice = notify([done, ...read.notes].join(" "), { action: read.guesses.length > 0 ? change : undefined });
  }
  return true;
}

fileHandlers.add({
  order: 90,
  // One byte past the limit is enough for the reader to refuse the file.
  open: async (file) => openColors(file.name, new Uint8Array(await file.slice(0, mostRampBytes() + 1).arrayBuffer())),
});
textHandlers.add({ order: 90, open: (text) => openColors("The pasted text", new TextEncoder().encode(text)) });
