import { effect } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";

/**
 * Like `useSignalEffect`, but it runs at the change and asks for no frame. When a press asks for one, Chromium holds
 * back the workers' messages until it is drawn, and with them a brush's first dab.
 */
export function useInstantEffect(run: () => void): void {
  useLayoutEffect(() => effect(run), []);
}
