import { useSignalEffect } from "@preact/signals";
import { Copy, FileDown, Pencil, Trash2 } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { IconButton } from "../../controls/Button.tsx";
import { Card } from "../../controls/Card.tsx";
import { Dialog } from "../../controls/Dialog.tsx";
import { TextBox } from "../../controls/inputs.tsx";
import { closeDialog } from "../../state/workspace.ts";
import { currentHome, saveState } from "../../storage/autosave.ts";
import type { MapEntry } from "../../storage/library.ts";
import { openStoredById } from "../../storage/opening.ts";
import { duplicate, entries, pictureOf, refresh, remove, rename, saveFile } from "./stored-maps.ts";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

function StoredMap({ entry }: { entry: MapEntry }) {
  const { id, title, updated } = entry;
  const isOpen = id === currentHome().id;
  const [renaming, setRenaming] = useState(false);
  const item = useRef<HTMLLIElement>(null);
  useEffect(() => item.current?.querySelector("input")?.select(), [renaming]);

  async function open(): Promise<void> {
    if (isOpen || (await openStoredById(id))) closeDialog();
  }
  function finishRenaming(name: string): void {
    setRenaming(false);
    if (name.trim()) rename(id, name.trim());
  }
  return (
    <li ref={item}>
      <Card
        label={title}
        about={WHEN.format(updated)}
        pressed={isOpen}
        picture={(abort) => pictureOf(entry, abort)}
        onClick={open}
      />
      <div class="card-actions">
        <IconButton
          icon={Pencil}
          label={`Rename ${title}`}
          title="Rename"
          pressed={renaming}
          onClick={() => setRenaming(!renaming)}
        />
        {renaming ? (
          <TextBox class="grow" label="New name" value={title} onChange={finishRenaming} />
        ) : (
          <>
            <IconButton icon={Copy} label={`Duplicate ${title}`} title="Duplicate" onClick={() => duplicate(id)} />
            <IconButton
              icon={FileDown}
              label={`Save ${title} as a file`}
              title="Save as a file"
              onClick={() => saveFile(id)}
            />
            <IconButton icon={Trash2} label={`Delete ${title}`} title="Delete" onClick={() => remove(id)} />
          </>
        )}
      </div>
    </li>
  );
}

export function MyMaps() {
  useSignalEffect(() => {
    if (saveState.value !== "saving") refresh();
  });
  useEffect(() => {
    // Some browsers ask the user, so this waits until they show an interest in what is stored.
    navigator.storage?.persist?.().catch(() => undefined);
    return () => {
      entries.value = undefined;
    };
  }, []);
  const caution = (
    <p class="help grow">
      Maps are kept in this browser only, and browsers can clear them. A saved file is the lasting record.
    </p>
  );
  return (
    <Dialog title="My maps" wide footer={caution}>
      {entries.value?.length === 0 && <p class="empty">Nothing here yet. A map is kept as soon as you change it.</p>}
      <ul class="cards">
        {entries.value?.map((entry) => (
          <StoredMap key={entry.id} entry={entry} />
        ))}
      </ul>
    </Dialog>
  );
}
