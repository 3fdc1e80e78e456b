import { gzipSync } from "node:zlib";
import { Clock } from "escapement";
import { FormatError, readX3d } from "escapement/x3d";
import { describe, expect, test } from "vitest";
import { recognizeX3d } from "../../../src/formats/x3d/reading/recognize.js";
import { standardFields } from "../../../src/formats/x3d/reading/standard-fields.js";
import { STANDARD_NODES } from "../../../src/formats/x3d/reading/standard-nodes.js";
import { bytesOf, classic, load, open, xml } from "./scenes.js";

async function refusal(file) {
  const error = await load(file).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(FormatError);
  return error.message;
}

describe("encodings", () => {
  const text = classic("DEF A Transform { # moved\n translation 1 2 3 }");
  test.each([
    ["Classic", text],
    ["VRML97", text.replace("X3D V4.0", "VRML V2.0")],
    ["a byte order mark and CRLF", `\uFEFF${text.replaceAll("\n", "\r\n")}`],
    ["CR alone", text.replaceAll("\n", "\r")],
    ["no-break spaces", text.replace("translation 1 2", "translation\u00a01\u00a02")],
    ["gzip", gzipSync(text)],
    ["an ArrayBuffer", bytesOf(text).buffer],
    ["XML", `\uFEFF<?xml version="1.0"?>\r\n${xml("<Transform\r\nDEF='A' translation='1,2,\r\n3'/>")}`],
    ["gzipped XML", gzipSync(xml("<Transform DEF='A' translation='1 2 3'/>"))],
  ])("reads %s", async (_, file) => {
    const { scene } = await load(file);
    expect(scene.get("A", "translation")).toEqual([1, 2, 3]);
    expect(scene.warnings).toEqual([]);
  });

  test.each(["\n", "\r\n", "\r"])("a string that runs over a line end of %j reads the same", async (end) => {
    const files = [classic(`DEF A WorldInfo { title "a${end}b" }`), xml(`<WorldInfo DEF='A' title='a${end}b'/>`)];
    const titles = await Promise.all(files.map(async (file) => (await load(file)).scene.get("A", "title")));
    expect(titles).toEqual(["a\nb", "a b"]);
  });

  test("a file in Latin-1 is read, with a warning", async () => {
    const { scene } = await load(Buffer.from(text.replace("moved", "déplacé"), "latin1"));
    expect(scene.get("A", "translation")).toEqual([1, 2, 3]);
    expect(scene.warnings).toEqual(["Characters that are not UTF-8 are lost, the first at line 2, column 22."]);
  });

  test("tells a scene from other files by its content", () => {
    const files = [text, '<?xml version="1.0"?><!-- a -->\n<X3D/>', "<svg/>", '{"name":"<X3D>"}', "# notes", ""];
    expect(files.map((file) => recognizeX3d(bytesOf(file)) ?? "no").join()).toBe("classic,xml,no,no,no,no");
  });

  test("refuses what is not bytes, or not a clock", async () => {
    await expect(readX3d(text, new Clock())).rejects.toThrow("bytes must be a Uint8Array or an ArrayBuffer");
    await expect(readX3d(bytesOf(text))).rejects.toThrow("clock must be a Clock, but is undefined");
  });
});

describe("values", () => {
  test("numbers are read exactly as JavaScript reads them", async () => {
    const numbers = ["0.1", "-.5", "+3.", "1e-3", "-1.5E+2", "0.30000000000000004", "123456.789012345", "007", "0xFF"];
    const { scene } = await open(`DEF A MetadataDouble { value [${numbers.join(", ")}] }`);
    expect(scene.get("A", "value")).toEqual(numbers.map(Number));
  });

  test("Classic has headings, comments, escapes, images and lists without brackets", async () => {
    const { scene } = await open(String.raw`PROFILE Full COMPONENT Time:1 COMPONENT Core : 2 META "a" "b"
      #/* DEF A Nonsense { */#
      DEF A Text { string "say \"# no\" \\" length 2 } DEF P PixelTexture { image 2 1 1 0xFF 0 repeatS FALSE }
      DEF Cube.001 Group { children [ USE A NULL ] } EXPORT A AS B`);
    expect(scene.get("A", "string")).toEqual(['say "# no" \\']);
    expect(scene.get("A", "length")).toEqual([2]);
    expect(scene.get("P", "image")).toEqual([2, 1, 1, 255, 0]);
    expect(scene.get("Cube.001", "visible")).toBe(true);
  });

  test.each([
    ['"a" "b &quot;"', ['"a" "b ""']],
    ['"a", "b \\" #"', ["a", 'b " #']],
    ["no quotes # here", ["no quotes # here"]],
    ["", []],
  ])("an XML list of strings written %j is %j", async (attribute, expected) => {
    const { scene } = await load(xml(`<Text DEF='A' string='${attribute}'/>`));
    expect(scene.get("A", "string")).toEqual(expected);
  });

  test("a field that the file leaves out has the standard's default", async () => {
    const { scene } = await load(xml("<Transform DEF='T' scale=''/><Material DEF='M'/><Switch DEF='S'/>"));
    expect(scene.get("T", "scale")).toEqual([1, 1, 1]);
    expect(scene.get("T", "rotation")).toEqual([0, 0, 1, 0]);
    expect(scene.get("M", "diffuseColor")).toEqual([0.8, 0.8, 0.8]);
    expect(scene.get("S", "whichChoice")).toBe(-1);
  });

  test("every entry in the table of standard nodes can be read", () => {
    const fields = Object.keys(STANDARD_NODES).flatMap((name) => [...standardFields(name).values()]);
    expect(fields.length).toBeGreaterThan(2000);
    expect(fields.filter(({ name, type }) => !type || !/^\w+$/.test(name))).toEqual([]);
  });

  test("names are data", async () => {
    const { scene } = await open(`PROTO constructor [ inputOutput SFInt32 __proto__ 1 ] { toString { valueOf 1 } }
      DEF __proto__ constructor { __proto__ 5 }`);
    expect(scene.get("__proto__", "__proto__")).toBe(5);
    expect(() => scene.get("toString", "x")).toThrow("def must be");
  });
});

describe("warnings", () => {
  test("name scripts, inlines, external prototypes and what is not run, once each", async () => {
    const { scene } = await open(`EXTERNPROTO Far [ outputOnly SFFloat out ] "far.wrl" DEF F Far {} Far {}
      DEF S Script { inputOnly SFFloat in initializeOnly SFNode node Group {} url "javascript: throw 1" }
      DEF I Inline { url "room.wrl" } IMPORT I.Lamp AS L DEF D ScalarDamper {}
      ROUTE F.out TO S.in ROUTE D.value_changed TO L.set_intensity`);
    expect(scene.warnings).toEqual([
      'The external prototype "Far" is not loaded, so its nodes do nothing.',
      'Script "S" is not run.',
      'Inline "I" ("room.wrl") is not loaded.',
      '"L" is imported from a file that is not loaded, so it sends nothing.',
      'ScalarDamper "D" is not run, so its routes carry nothing.',
    ]);
  });

  test("an unknown node keeps its children, and holds what is routed to it", async () => {
    const { scene } = await open(`DEF U Teapot { size 1 2 flags [ TRUE ] lid DEF T TouchSensor { colour "red" } }
      ROUTE T.isOver TO U.set_hot`);
    scene.send("T", "isOver", true);
    expect(scene.get("U", "hot")).toBe(true);
    expect(scene.warnings).toEqual([
      '"TouchSensor" has no field "colour", so its value is ignored.',
      'The node type "Teapot" is unknown: it only holds what is routed to it.',
    ]);
  });

  test.each([
    ["ScalarInterpolator { key [0 1 0.5] keyValue [0 1 2] }", "key goes backwards (0.5 after 1)"],
    ["PositionInterpolator { key [0 1] keyValue [0 0 0] }", "has 2 keys, but 1 values"],
    ["TimeSensor { cycleInterval 0 loop TRUE }", "does not run"],
  ])("%s is warned of", async (node, warning) => {
    const { scene, clock } = await open(`DEF A ${node}`);
    clock.advance(1);
    expect(scene.warnings).toEqual([expect.stringContaining(warning)]);
  });
});

describe("what browsers pass over", () => {
  const MOVING = `DEF T TimeSensor { loop TRUE } DEF I PositionInterpolator { key [0 1] keyValue [0 0 0, 4 0 0] }
    DEF X Transform {} ROUTE T.fraction_changed TO I.set_fraction ROUTE I.value_changed TO X.translation
    DEF S Shape {} DEF V Viewpoint {} DEF C ComposedShader { inputOnly SFMatrix4f view }`;

  test.each([
    ["V.cameraInverseMatrix TO C.view", '"Viewpoint" has no field "cameraInverseMatrix".'],
    ["I.value_changed TO S.set_bboxCenter", '"Shape" has no field "set_bboxCenter".'],
    ["I.value_changed TO S.bboxSize", '"bboxSize" is initializeOnly, so it receives no events.'],
    ["I.value_changed TO X.rotation", "the types differ: SFVec3f and SFRotation."],
    ["V.isBound TO T.fractionIncreasing", '"TimeSensor" has no field "fractionIncreasing".'],
  ])("ROUTE %s is skipped, and the rest plays", async (route, reason) => {
    const { scene, clock } = await open(`${MOVING} ROUTE ${route}`);
    clock.advance(0.25);
    expect(scene.warnings).toEqual([`ROUTE ${route.replace(/\w+\.\w+/g, '"$&"')} is skipped: ${reason}`]);
    expect([scene.routes.length, scene.get("X", "translation")]).toEqual([2, [1, 0, 0]]);
  });

  test("a USE of an unknown name is skipped, with the routes of that name", async () => {
    const { scene } = await open(`Group { children [ USE Gone USE X ] } ${MOVING} ROUTE I.value_changed TO Gone.scale`);
    expect(scene.warnings).toEqual([
      'USE "Gone" is skipped: no node has this name.',
      'ROUTE "I.value_changed" TO "Gone.scale" is skipped: no node is named "Gone".',
    ]);
    expect((await load(xml("<Shape USE='Gone'/>"))).scene.warnings).toEqual([scene.warnings[0]]);
  });

  test.each(["importedDEF='Lamp'", "exportedDEF='Lamp'", "exportedDEF='Bulb' AS='Lamp'"])(
    "an IMPORT with %s takes routes",
    async (names) => {
      const route = "<ROUTE fromNode='T' fromField='isOver' toNode='Lamp' toField='on'/>";
      const { scene } = await load(xml(`<TouchSensor DEF='T'/><IMPORT inlineDEF='I' ${names}/>${route}`));
      scene.send("T", "isOver", true);
      expect(scene.get("Lamp", "on")).toBe(true);
    },
  );
});

describe("errors", () => {
  test.each([
    ["Group {\n  children [ }", 'line 3, column 14: expected a node or "]", but found "}".'],
    ["Group {", `line 2, column 8: expected a field's name or "}", but found the end.`],
    ["Transform { scale 1 2 }", 'line 2, column 19: "scale" (SFVec3f) takes 3 numbers, but has 2.'],
    ["Coordinate { point [0 0 0 1] }", "takes numbers in groups of 3, but has 4."],
    ["Coordinate { point [0 nan 0] }", 'line 2, column 23: expected numbers in groups of 3 for "point"'],
    ["Switch { whichChoice 0.5 }", "takes one integer, but has a fraction."],
    ["Sphere { radius 1e999 }", 'line 2, column 17: the number "1e999" is too large.'],
    ["Sphere { radius 1.2.3 }", 'expected a number, but found "1.2.3".'],
    ["TimeSensor { loop 1 }", 'expected one boolean for "loop", but found "1".'],
    ['WorldInfo { title "open }', "line 2, column 19: this string has no closing quote."],
    ["UNIT angle degree 0", "conversion factor must be a number above 0"],
    ["PROTO P [ field SFThing a 1 ] {}", 'line 2, column 17: "SFThing" is not a field type.'],
    ["Group { field SFBool a TRUE }", 'this "Group" node cannot declare the field "a".'],
    ["Transform { scale IS a }", "IS belongs in the body of a prototype."],
    ["PROTO P [] { Transform { scale IS a } }", 'the prototype has no field "a".'],
    ["PROTO P [ field SFBool a TRUE ] { Transform { scale IS a } }", "the types differ: SFVec3f and SFBool."],
    ["PROTO P [ eventIn SFBool a ] { TouchSensor { isOver IS a } }", "one is outputOnly and the other inputOnly."],
  ])("%j is refused, with its place", async (body, message) => {
    expect(await refusal(classic(body))).toContain(message);
  });

  test.each([
    ["X.time TO T.startTime", 'no node is named "X".'],
    ["T.time TO Y.startTime", 'no node is named "Y".'],
    ["T.tick TO T.startTime", '"TimeSensor" has no field "tick".'],
    ["T.time TO T.loop", "the types differ: SFTime and SFBool."],
    ["I.set_fraction TO I.set_fraction", '"set_fraction" is inputOnly, so it sends no events.'],
    ["T.time TO P.when", '"Part" has no field "when".'],
    ["T.loop TO T.isActive", '"isActive" is outputOnly, so it receives no events.'],
  ])("ROUTE %s is named", async (route, reason) => {
    const named = route.replace(/\w+\.\w+/g, '"$&"');
    const message = await refusal(
      classic(
        `DEF T TimeSensor {} DEF I ColorInterpolator {} PROTO Part [] { Box {} } DEF P Part {}\n  ROUTE ${route}`,
      ),
    );
    expect(message).toBe(`line 3, column 3: ROUTE ${named}: ${reason}`);
  });

  test.each([
    [xml("<Group>\n <Box></Group>"), "line 3, column 7: invalid XML: Missing end tag for element Box."],
    [xml("<!-- 🎬🎬 --><Box a=1/>"), "line 2, column 21: invalid XML: Attribute value expected."],
    [xml(" <Box size='1 2 x'/>"), 'line 2, column 2: "size" (SFVec3f) takes 3 numbers, but has 2.'],
    [xml("<ROUTE fromNode='a'/>"), "line 2, column 1: ROUTE needs the attribute fromField."],
    [xml("<ProtoInstance name='P'/>"), 'the prototype "P" must be declared before it is used'],
    [`<!DOCTYPE X3D [<!ENTITY a "b">]>${xml("<Text string='&a;'/>")}`, "Named entity isn't defined"],
    ['{\n  "X3D": { "encoding": "UTF-8" } }', "this is X3D's JSON encoding, which is not read."],
    [Uint8Array.of(0xe0, 0, 0, 1, 32), "this is X3D's binary encoding"],
    [xml("<IMPORT inlineDEF='I'/>"), "IMPORT needs the attribute importedDEF."],
    [xml("<Box\u00a0size='1 1 1'/>"), "There is a no-break space here"],
    ["<svg/>", 'the root element must be X3D, but is "svg".'],
    ["<X3D/>", "has no Scene"],
    ["#VRML V1.0 ascii\nSeparator {}", "this is VRML 1.0"],
    ["#VRML V2.0 ut", "ends inside its header"],
    ["Group {}", "this is not an X3D or VRML97 scene"],
    ["", "the file is empty."],
  ])("%j is refused", async (file, message) => {
    expect(await refusal(file)).toContain(message);
  });

  test("a cut-off gzip file is refused", async () => {
    expect(await refusal(gzipSync(classic("Group {}")).subarray(0, 20))).toContain("cut off or damaged");
  });
});

describe("limits", () => {
  const tower = (levels, body, base = "Group {}") =>
    `PROTO P0 [] { ${base} }${Array.from({ length: levels }, (_, level) => `PROTO P${level + 1} [] { ${body(`P${level} {}`)} }`).join("\n")} P${levels} {}`;

  test.each([
    [classic("PROTO P [] { Group { children P {} } }"), 'line 2, column 31: the prototype "P" contains itself.'],
    [classic("PROTO P [] { PROTO Q [] { P {} } Q {} }"), 'the prototype "P" contains itself.'],
    [classic("PROTO P [] { Q {} } PROTO Q [] { P {} } Q {}"), "no prototype may contain itself."],
    [xml("<ProtoDeclare name='P'><ProtoBody><ProtoInstance name='P'/></ProtoBody></ProtoDeclare>"), "contains itself."],
  ])("a prototype that contains itself is refused: %j", async (file, message) => {
    expect(await refusal(file)).toContain(message);
  });

  test.each([
    ["Classic nodes", classic("Group { children ".repeat(100_000))],
    ["prototype declarations", classic("PROTO P [] { ".repeat(100_000))],
    ["XML elements", xml("<Group>".repeat(100_000))],
    ["XML elements that seem to close", xml("<Group class='/>'>".repeat(100_000))],
    ["XML nodes", xml("<Group>".repeat(257) + "</Group>".repeat(257))],
    ["prototype instances", classic(tower(256, (inner) => inner))],
  ])("%s nested too deep are refused", async (_, file) => {
    expect(await refusal(file)).toContain("nesting is deeper than the limit of 256");
  });

  test("nesting 256 deep is read", async () => {
    const files = [
      classic(`${"Group { children ".repeat(255)} DEF A Sphere {} ${"}".repeat(255)}`),
      xml(`${"<Group>".repeat(255)}<Sphere DEF='A'/>${"</Group>".repeat(255)}`),
    ];
    for (const file of files) expect((await load(file)).scene.get("A", "radius")).toBe(1);
  });

  test("too many nodes or routes are refused before any is made", async () => {
    const double = (inner) => inner + inner;
    const routes = `DEF T Transform {} ${"ROUTE T.scale TO T.center ".repeat(2000)}`;
    expect(await refusal(classic(tower(100, double)))).toContain("limit of 1000000 nodes");
    expect(await refusal(classic(tower(10, double, routes)))).toContain("limit of 1000000 ROUTE and IS");
    expect(await refusal(xml("<Box/>".repeat(1_000_001)))).toContain("limit of 1000000 nodes");
  });
});
