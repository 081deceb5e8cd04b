import { type Fields, parse, stringify } from "./fields";

/** A browser's storage, which may be full, or forbidden so that merely reaching for it throws. */
export class Drawer {
  /** What `keep` could not write. It lasts as long as the page. */
  private readonly unwritten = new Map<string, string>();

  constructor(private readonly storage: () => Storage) {}

  private attempt<T>(action: (storage: Storage) => T): T | null {
    try {
      return action(this.storage());
    } catch {
      return null;
    }
  }

  keys(): string[] {
    return this.attempt((storage) => Array.from({ length: storage.length }, (_, i) => storage.key(i) ?? "")) ?? [];
  }

  read(key: string): string | null {
    return this.attempt((storage) => storage.getItem(key));
  }

  /** Whether it was written. */
  write(key: string, text: string): boolean {
    return this.attempt((storage) => storage.setItem(key, text)) !== null;
  }

  remove(key: string): void {
    this.unwritten.delete(key);
    this.attempt((storage) => storage.removeItem(key));
  }

  /** For a small record, of which the last one written wins. */
  keep(key: string, fields: object): void {
    const text = stringify(fields);
    if (this.write(key, text)) this.unwritten.delete(key);
    else this.unwritten.set(key, text);
  }

  recall(key: string): Fields {
    return parse(this.unwritten.get(key) ?? this.read(key));
  }
}
