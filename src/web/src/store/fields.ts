// Stored values as they come, before anything is known of them.

export const VERSION = 3;

export type Fields = Record<string, unknown>;

export const fieldsOf = (value: unknown): Fields => (typeof value === "object" ? { ...value } : {});

/** The members of a stored object, or none unless it has one of these versions. Version 2 is a part of version 3. */
export function parse(text: string | null, versions = [2, VERSION]): Fields {
  try {
    const fields = fieldsOf(JSON.parse(text ?? ""));
    return versions.some((version) => version === fields.version) ? fields : {};
  } catch {
    return {};
  }
}

export const stringify = (fields: object): string => JSON.stringify({ version: VERSION, ...fields });

export const isWhole = (value: unknown, least: number, most: number): value is number =>
  typeof value === "number" && Number.isInteger(value) && value >= least && value <= most;

export const isListOf = (value: unknown, test: (item: unknown) => boolean): value is unknown[] =>
  Array.isArray(value) && value.every(test);

/** FNV-1a. */
export function hashOf(text: string): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; ++i) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return (hash >>> 0).toString(36);
}
