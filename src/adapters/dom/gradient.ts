/** A computed gradient's kind, and what it has before its first colour: its geometry, and then its colour space. */
const HEAD = /(\w+)-gradient\((?:(?!rgb|ok|l[ac]|color|curr)([^,]*?)(\bin [^,]*)?, )?/g;

/** Puts back the default angles and centres that a computed style leaves out, so that they blend with other ones. */
export function spellOutGradients(computed: string): string {
  return computed.replace(HEAD, (_, kind, geometry = "", space = "") => {
    const angle = /deg|to /.test(geometry) || kind === "radial" ? "" : kind === "conic" ? "from 0deg" : "180deg";
    const centre = geometry.includes("at ") || kind === "linear" ? "" : "at 50% 50%";
    return `${kind}-gradient(${angle} ${geometry} ${centre} ${space}, `;
  });
}
