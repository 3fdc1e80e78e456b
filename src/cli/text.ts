/** Terminal control codes, characters that reorder or break a line, and those that XML forbids. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Bidi_Control}\u2028\u2029\ufffe\uffff]/gu;

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/** Spells out control characters, as JSON does. So it may also be applied to a line of JSON. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** A CSV cell that a spreadsheet shows as text, and never takes for a formula. */
export function csvText(text: string): string {
  const cell = printable(text).replace(/^(?=\s*[=+\-@])/, "'");
  return /[",;]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
}

/** Text for an XML element, or for an attribute in double quotes. */
export function xmlText(text: string): string {
  return printable(text).replace(/[&<>"]/g, (character) => ENTITIES[character]);
}

/** A number for people to read, with at most four decimals. */
export function rounded(number: number): string {
  return `${Number(number.toFixed(4))}`;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
