// The designer's own themes, kept in this browser.
import { signal } from "@preact/signals";
import { rampImage, themes } from "../engine/generated/hypso_wasm.js";
import type { Theme } from "../engine/types.ts";
import { map } from "../state/editor.ts";
import { notify } from "../state/notices.ts";
import { newId } from "../storage/library.ts";
import { recall, remember } from "../storage/preferences.ts";

export interface OwnTheme {
  id: string;
  name: string;
  theme: Theme;
}

const KEY = "themes";
const BUILT_IN: { name: string; theme: Theme }[] = themes();

function stored(): OwnTheme[] {
  const list = recall<unknown>("browser", KEY);
  return Array.isArray(list) ? list.filter(Boolean) : [];
}

/** Those that can be drawn. A damaged one stays stored, but can't break the panel. */
function sound(): OwnTheme[] {
  return stored().filter(({ name, theme }) => {
    try {
      return (
        typeof name === "string" &&
        rampImage(JSON.stringify({ stops: theme.stops, interpolation: theme.interpolation }), 1)
      );
    } catch {
      return false;
    }
  });
}

export const ownThemes = signal(sound());
addEventListener("storage", () => {
  ownThemes.value = sound();
});

/** Starts from what is stored, so that another tab's themes are never lost. */
function update(change: (list: OwnTheme[]) => OwnTheme[]): void {
  if (!remember("browser", KEY, change(stored()))) {
    notify("This browser won't store themes. Save the theme as a JSON file instead.", { tone: "error" });
  }
  ownThemes.value = sound();
}

export function keepOpenTheme(): void {
  update((list) => {
    let number = 1;
    while (list.some(({ name }) => name === `My theme ${number}`)) number++;
    return [...list, { id: newId(), name: `My theme ${number}`, theme: map.peek().theme }];
  });
}

export function renameTheme({ id }: OwnTheme, name: string): void {
  update((list) => list.map((own) => (own.id === id ? { ...own, name: name.trim() || own.name } : own)));
}

export function deleteTheme(deleted: OwnTheme): void {
  const index = stored().findIndex(({ id }) => id === deleted.id);
  update((list) => list.filter(({ id }) => id !== deleted.id));
  const restore = () => update((list) => list.toSpliced(index, 0, deleted));
  notify(`"${deleted.name}" was deleted.`, { action: { label: "Restore", run: restore } });
}

/** The name that the open map's colors go by. */
export function openThemeName(): string {
  const stops = JSON.stringify(map.peek().theme.stops);
  return (
    [...ownThemes.peek(), ...BUILT_IN].find(({ theme }) => JSON.stringify(theme.stops) === stops)?.name ?? "my theme"
  );
}
