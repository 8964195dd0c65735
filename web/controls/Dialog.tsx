import { X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { closeDialog } from "../state/workspace.ts";
import { IconButton } from "./Button.tsx";
import { Notices } from "./Notices.tsx";

interface DialogProps {
  title: string;
  wide?: boolean;
  /** The buttons along the bottom. */
  footer?: ComponentChildren;
  children: ComponentChildren;
}

/** A modal dialog, shown with `openDialog`. Notices move into it, since all behind it is inert. */
export function Dialog({ title, wide, footer, children }: DialogProps) {
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const shown = element.current;
    shown?.showModal();
    // Closing, unlike removal, gives the focus back.
    return () => shown?.close();
  }, []);

  return (
    <dialog
      ref={element}
      class={wide ? "dialog wide" : "dialog"}
      aria-labelledby={titleId}
      onCancel={(event) => event.target === element.current && closeDialog()}
      onPointerDown={(event) => event.target === element.current && closeDialog()}
    >
      <div class="dialog-head">
        <h2 id={titleId}>{title}</h2>
        <IconButton icon={X} label="Close" onClick={closeDialog} />
      </div>
      <div class="dialog-body">{children}</div>
      {footer && <div class="dialog-foot">{footer}</div>}
      <Notices />
    </dialog>
  );
}
