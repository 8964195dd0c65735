import { notify } from "../state/notices.ts";
import { openDialog } from "../state/workspace.ts";
import { Dialog } from "./Dialog.tsx";

/** Whether the text reached the clipboard. Browsers refuse on plain HTTP, and without the user's permission. */
export async function tryToCopy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

export function TextToCopy({ label, text }: { label: string; text: string }) {
  return (
    <textarea
      class="box"
      aria-label={label}
      rows={4}
      readOnly
      value={text}
      onFocus={(event) => event.currentTarget.select()}
    />
  );
}

/** Copies text and says `done`, or else shows it to be copied by hand. */
export async function copyText(text: string, done: string): Promise<void> {
  if (await tryToCopy(text)) return void notify(done);
  openDialog(
    <Dialog title="Copy this">
      <p>The browser didn't allow copying, so please copy it from here.</p>
      <TextToCopy label="Text to copy" text={text} />
    </Dialog>,
  );
}
