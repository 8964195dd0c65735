// Small notes kept for this browser or this tab. Where storage is forbidden or full, they are just not kept.

export type Scope = "browser" | "tab";

const storeOf = (scope: Scope) => (scope === "tab" ? sessionStorage : localStorage);

export function recall<Value = string>(scope: Scope, key: string): Value | undefined {
  try {
    return JSON.parse(storeOf(scope).getItem(`hypso.${key}`) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** Keeps a value, or with `undefined` forgets it. Returns whether that worked. */
export function remember(scope: Scope, key: string, value: unknown): boolean {
  try {
    if (value === undefined) storeOf(scope).removeItem(`hypso.${key}`);
    else storeOf(scope).setItem(`hypso.${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
