import { printable } from "./text.js";

/** A longer cell is printed whole and shifts the rest of its row, so that one long name does not widen every row. */
const MAX_COLUMN_WIDTH = 60;

/** Gives the function that lays out a row, in columns that fit all of `rows`. */
export function columnsFor(rows: readonly (readonly string[])[]): (cells: readonly string[]) => string {
  const widths: number[] = [];
  for (const cells of rows) {
    cells.forEach((cell, column) => {
      widths[column] = Math.max(widths[column] ?? 0, Math.min(printable(cell).length, MAX_COLUMN_WIDTH));
    });
  }
  return (cells) =>
    cells
      .map((cell, column) => printable(cell).padEnd(widths[column]))
      .join("  ")
      .trimEnd();
}

/** An indented table after an empty line, or nothing if it has no rows. */
export function* table(header: readonly string[], rows: readonly (readonly string[])[]): Generator<string> {
  if (rows.length === 0) return;
  const all = [header, ...rows];
  const layOut = columnsFor(all);
  yield "";
  for (const cells of all) yield `  ${layOut(cells)}`;
}
