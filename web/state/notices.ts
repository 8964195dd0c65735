import { signal } from "@preact/signals";

export interface Notice {
  id: number;
  text: string;
  tone: "info" | "error";
  action?: { label: string; run(): void };
  /** Stays until it is dismissed. */
  sticky?: boolean;
}

const MOST_SHOWN = 3;

let count = 0;

export const notices = signal<Notice[]>([]);

export function notify(text: string, options: Partial<Omit<Notice, "id" | "text">> = {}): Notice {
  const notice: Notice = { id: count++, text, tone: "info", ...options };
  // One with an action may be the only way back, as to a deleted map, so no other pushes it out.
  const stays = (other: Notice, index: number, all: Notice[]) =>
    other.action || (other.text !== text && index > all.length - MOST_SHOWN);
  notices.value = [...notices.peek().filter(stays), notice];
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
