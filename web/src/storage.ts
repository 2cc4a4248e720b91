// A browser may deny storage, above all to a frame. The page then works, and remembers nothing after a reload.

type Scope = "tab" | "browser";

function storage(scope: Scope): Storage {
  return scope === "tab" ? sessionStorage : localStorage;
}

export function load<T>(scope: Scope, key: string): T | null {
  try {
    return JSON.parse(storage(scope).getItem(`sevenrack.${key}`) ?? "null");
  } catch {
    return null;
  }
}

export function save(scope: Scope, key: string, value: unknown): void {
  try {
    storage(scope).setItem(`sevenrack.${key}`, JSON.stringify(value));
  } catch {}
}
