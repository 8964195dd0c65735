import { beginGesture, commitGesture } from "../state/editor.ts";

/** A control that is dragged reports each value to `onInput`, then calls `onDone`. */
export interface Live<Value> {
  onInput(value: Value): void;
  onDone?(): void;
}

/** Makes all that one drag of a control changes in the map a single undo step. */
export function asGesture<Value>(apply: (value: Value) => unknown): Required<Live<Value>> {
  return {
    onInput(value) {
      beginGesture();
      apply(value);
    },
    onDone: commitGesture,
  };
}

/** Reports a whole value at once, as typing or a key does. */
export function setOnce<Value>({ onInput, onDone }: Live<Value>, value: Value): void {
  onInput(value);
  onDone?.();
}

/** Follows a pressed pointer until it lifts, as shares of `area`'s width and height. The page is watched, so the pressed element may be redrawn meanwhile. */
export function followPointer(press: PointerEvent, area: Element, live: Live<{ x: number; y: number }>): void {
  const following = new AbortController();
  const listen = (type: "pointermove" | "pointerup" | "pointercancel", handle: (event: PointerEvent) => void) =>
    addEventListener(type, (event) => event.pointerId === press.pointerId && handle(event), following);
  const stop = () => {
    following.abort();
    live.onDone?.();
  };
  listen("pointermove", (event) => live.onInput(shareOf(event, area)));
  listen("pointerup", stop);
  listen("pointercancel", stop);
}

export function shareOf({ clientX, clientY }: MouseEvent, area: Element): { x: number; y: number } {
  const { left, top, width, height } = area.getBoundingClientRect();
  return { x: (clientX - left) / width, y: (clientY - top) / height };
}
