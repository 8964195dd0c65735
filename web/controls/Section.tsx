import { ChevronRight } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

interface SectionProps {
  title: string;
  /** Buttons beside the title. */
  actions?: ComponentChildren;
  children: ComponentChildren;
}

export function Section({ title, actions, children }: SectionProps) {
  return (
    <div class="section">
      <div class="section-head">
        <h2>{title}</h2>
        {actions}
      </div>
      {children}
    </div>
  );
}

/** Folds rarely used controls away. They are only drawn while it is open. */
export function Fold({ title = "More", children }: { title?: string; children: ComponentChildren }) {
  const [open, setOpen] = useState(false);
  return (
    <div class="fold">
      <button type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
        <ChevronRight size={14} aria-hidden />
        {title}
      </button>
      {open && children}
    </div>
  );
}
