// The spellings that one joint's name takes on its way through exporters and loaders.

/** As three.js's loaders rename a node, and so its tracks: "mixamorig:Hips" is "mixamorigHips", and "Arm.L" is "ArmL". */
export const threeSpelling = (name: string): string => name.replace(/\s/g, "_").replace(/[[\].:/]/g, "");

/** Without its namespace. Mixamo numbers its own by character, and importers drop its colon or make that an underscore. */
export const bareSpelling = (name: string): string =>
  threeSpelling(name.slice(name.lastIndexOf(":") + 1)).replace(/^mixamorig\d*_?/, "");
