import { CircleAlert, Info, X } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { dismiss, type Notice, notices } from "../state/notices.ts";
import { Button, IconButton } from "./Button.tsx";

const GLANCE_MILLISECONDS = 3000;
const MILLISECONDS_PER_CHARACTER = 60;

function Toast({ notice }: { notice: Notice }) {
  const { text, tone, action, sticky } = notice;
  const [held, setHeld] = useState(false);
  useEffect(() => {
    if (sticky || held) return;
    const reading = GLANCE_MILLISECONDS + text.length * MILLISECONDS_PER_CHARACTER;
    const timer = setTimeout(() => dismiss(notice), tone === "error" || action ? 3 * reading : reading);
    return () => clearTimeout(timer);
  }, [notice, held]);

  const Icon = tone === "error" ? CircleAlert : Info;
  return (
    <div class={`toast ${tone}`} onPointerEnter={() => setHeld(true)} onPointerLeave={() => setHeld(false)}>
      <Icon size={16} aria-hidden />
      <p role={tone === "error" ? "alert" : "status"}>{text}</p>
      {action && (
        <Button
          onClick={() => {
            dismiss(notice);
            action.run();
          }}
        >
          {action.label}
        </Button>
      )}
      <IconButton icon={X} label="Dismiss" onClick={() => dismiss(notice)} />
    </div>
  );
}

export function Notices() {
  return (
    <div class="toasts" aria-live="polite">
      {notices.value.map((notice) => (
        <Toast key={notice.id} notice={notice} />
      ))}
    </div>
  );
}
