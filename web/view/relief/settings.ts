import { signal } from "@preact/signals";

export const exaggeration = signal(1);
export const walking = signal(false);
