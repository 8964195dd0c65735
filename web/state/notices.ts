import { signal } from "@preact/signals";

export interface Notice {
  text: string;
  tone: "info" | "error";
  action?: { label: string; run(): void };
  /** Stays until it is dismissed. */
  sticky?: boolean;
}

const MOST_SHOWN = 3;

export const notices = signal<Notice[]>([]);

export function notify(text: string, options: Partial<Omit<Notice, "text">> = {}): Notice {
  const notice: Notice = { text, tone: "info", ...options };
  notices.value = [...notices.peek().filter((other) => other.text !== text), notice].slice(-MOST_SHOWN);
  return notice;
}

export function dismiss(notice: Notice): void {
  notices.value = notices.peek().filter((other) => other !== notice);
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Shows an error's message, after what was being tried: "Can't open this link". */
export function notifyError(error: unknown, attempt?: string): void {
  const cause = messageOf(error).replace(/\.$/, "");
  notify(attempt ? `${attempt}: ${cause}.` : `${cause}.`, { tone: "error" });
}
