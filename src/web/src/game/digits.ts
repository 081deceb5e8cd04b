// Digits count from 1, and 0 is a blank. A set of digits is a mask with bit `digit - 1` for each.

/** A digit for each cell. */
export type Digits = readonly number[];
/** A set of digits for each cell. */
export type Masks = readonly number[];

export const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

export const at = (values: readonly number[], cell: number): number => values[cell] ?? 0;
export const put = (values: readonly number[], cell: number, value: number): number[] =>
  values.map((old, index) => (index === cell ? value : old));
/** The cells that have a value. */
export const cellsWith = (values: readonly number[]): number[] =>
  values.flatMap((value, cell) => (value ? [cell] : []));

export const bit = (digit: number): number => (digit === 0 ? 0 : 1 << (digit - 1));
export const maskOf = (digits: readonly number[]): number => digits.reduce((mask, digit) => mask | bit(digit), 0);

export function digitsIn(mask: number): number[] {
  const digits = [];
  for (let rest = mask; rest !== 0; rest &= rest - 1) digits.push(32 - Math.clz32(rest & -rest));
  return digits;
}

/** The one digit of a set, or 0 if it has more or none. */
export const onlyDigit = (mask: number): number => (mask & (mask - 1) ? 0 : 32 - Math.clz32(mask));

export const union = (masks: Masks, added: Masks): number[] => masks.map((mask, cell) => mask | at(added, cell));

export const without = (masks: Masks, removed: Masks): number[] => masks.map((mask, cell) => mask & ~at(removed, cell));
