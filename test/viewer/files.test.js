import { gzipSync } from "node:zlib";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { clipText, ramp, SCENE_TEXT } from "../formats/samples.js";
import { describeBrowser } from "../support/browser.js";
import { eventually, openViewer } from "./page.js";
import { cartText, HOP } from "./samples.js";

const SCENE_XML = `<X3D version="4.0" profile="Full"><Scene>
  <Transform DEF="Lift"><TouchSensor DEF="Button"/></Transform>
  <TimeSensor DEF="Timer" cycleInterval="2"/>
  <PositionInterpolator DEF="Rise" key="0 1" keyValue="0 0 0 0 4 0"/>
  <ROUTE fromNode="Button" fromField="touchTime" toNode="Timer" toField="startTime"/>
  <ROUTE fromNode="Timer" fromField="fraction_changed" toNode="Rise" toField="set_fraction"/>
  <ROUTE fromNode="Rise" fromField="value_changed" toNode="Lift" toField="translation"/>
</Scene></X3D>`;

const FIRST_VALUE = "[aria-label='Routed values'] li:first-child";

describeBrowser("files in the viewer", () => {
  test("Lottie layers are labelled shapes that follow their parents, from JSON and from an archive", async () => {
    const viewer = await openViewer({ "cart.json": cartText() });
    const pivots = () => Promise.all([1, 2].map((place) => viewer.centreOf(`.layers > g:nth-child(${place}) circle`)));
    const labels = () => viewer.texts(".layers text:visible");
    expect(await labels()).toEqual(["cart", "flag"]);
    expect(await viewer.text("#warnings")).toMatch(/expression.*"flag"/);

    const [start] = await pivots();
    await viewer.seek(0.5);
    const [cart, flag] = await pivots();
    expect(flag.x).toBeCloseTo(cart.x, 1);
    expect((cart.y - flag.y) / (cart.x - start.x)).toBeCloseTo(50 / 100, 2);
    await viewer.seek(0.9);
    expect(await labels()).toEqual(["cart"]);
    await viewer.press("End");
    expect(await labels()).toEqual(["cart"]);

    const manifest = strToU8(JSON.stringify({ animations: [{ id: "cart" }] }));
    await viewer.drop({
      "cart.lottie": zipSync({ "manifest.json": manifest, "a/cart.json": strToU8(cartText("pennant")) }),
    });
    expect(await labels()).toEqual(["cart", "pennant"]);
    expect(await viewer.texts(".caption > *")).toEqual(["cart.lottie", "Lottie · 1 clip · 12 tracks"]);
    expect(viewer.errors).toEqual([]);
  });

  test("a scene's button starts its timer, and scrubbing either way replays that, in every encoding", async () => {
    const viewer = await openViewer({ "hop.json": HOP });
    const classic = SCENE_TEXT.replace("#VRML V2.0", "#X3D V4.0");
    const files = {
      "lift.wrl": SCENE_TEXT,
      "lift.x3dv": classic,
      "lift.x3d": SCENE_XML,
      "lift.x3dz": gzipSync(SCENE_XML),
    };
    for (const [name, content] of Object.entries(files)) {
      await viewer.choose({ [name]: content });
      await viewer.seek(1);
      await viewer.click("Button.touchTime");
      const shown = [];
      for (const time of [5, 0.5, 1.5]) {
        await viewer.seek(time);
        shown.push([(await viewer.values())[1], await viewer.text("progress + .state")]);
      }
      expect(shown, name).toEqual([
        [4, "idle"],
        [0, "idle"],
        [1, "running"],
      ]);
      expect(await viewer.text(FIRST_VALUE)).toBe("Lift translation0.000  1.000  0.000");
      expect(await viewer.text("#file-name")).toBe(name);
    }
    await viewer.page.selectOption("#rate", "4");
    await viewer.click("Play");
    await eventually(viewer.events).toContain("3.000000 Timer isActive FALSE");
    expect((await viewer.events()).filter((event) => event.includes("touchTime"))).toEqual([
      "1.000000 Button touchTime",
    ]);
    await viewer.seek(2);
    await viewer.click("Reverse");
    await viewer.click("Play");
    await eventually(() => viewer.text("#time")).toBe("0.000");
    expect(await viewer.values()).toEqual([0, 0, 0]);
    expect(viewer.errors).toEqual([]);
  });

  test("a sensor sends switches and numbers, and a value that the scene refuses gets its message", async () => {
    const viewer = await openViewer({
      "lamp.wrl": `#VRML V2.0 utf8
        DEF Lamp PointLight { on FALSE } DEF Grip PlaneSensor {}
        ROUTE Grip.translation_changed TO Lamp.location ROUTE Grip.isActive TO Lamp.on`,
    });
    const values = () => viewer.texts("[aria-label='Routed values'] .value");
    const send = async (text) => {
      await viewer.page.getByLabel("Value of Grip.translation_changed").fill(text);
      await viewer.press("Enter");
    };
    await viewer.click("Grip.isActive");
    await send("1, 2 3");
    expect(await values()).toEqual(["1.000  2.000  3.000", "TRUE"]);
    await send("1 2");
    expect(await viewer.text("#problem-text:visible")).toContain("Grip.translation_changed");
    expect(await values()).toEqual(["1.000  2.000  3.000", "TRUE"]);
    expect(viewer.errors).toEqual([]);
  });

  test("a broken file shows its message, and what was open still works", async () => {
    const viewer = await openViewer({ "hop.json": HOP });
    const problem = () => viewer.text("#problem-text:visible");
    await viewer.choose({ "cut.json": HOP.slice(0, 50) });
    expect(await problem()).toMatch(/^cut\.json: .*(cut off|JSON)/);
    await viewer.drop({ "holiday.png": "\x89PNG" });
    expect(await problem()).toBe("holiday.png: this is not a glTF, Lottie, clip JSON, X3D or VRML file.");

    await viewer.seek(0.5);
    expect([await viewer.text("#file-name"), await viewer.values()]).toEqual(["hop.json", [50, 60]]);
    await viewer.choose({ "cart.json": cartText() });
    expect([await viewer.text("#file-name"), await problem()]).toEqual(["cart.json", ""]);
    expect(viewer.errors).toEqual([]);
  });

  test("clips with no length, no tracks or parents in a loop are shown, and can be played", async () => {
    const nodes = [
      { id: "a", name: "a", parentId: "b" },
      { id: "b", name: "b", parentId: "a" },
    ];
    const pose = { name: "a", property: "position", keys: [{ time: 0, value: [1, 2] }] };
    const viewer = await openViewer({
      "odd.json": clipText({ name: "pose", nodes, tracks: [pose] }, { name: "empty", tracks: [] }),
    });
    expect(await viewer.texts(".layers text:visible")).toEqual(["a", "b"]);
    await viewer.click("empty 0.00 s", "radio");
    await viewer.click("Play");
    await eventually(viewer.events).toContain("0.000000 completed");
    expect([await viewer.text("#problem-text"), viewer.errors]).toEqual(["", []]);
  });

  test("names from a file stay text, wherever they appear", async () => {
    const name = "<marquee>a&amp;b";
    const position = ramp(name, "position", [0, 0], [1, 1]);
    const viewer = await openViewer({
      [`${name}.json`]: clipText({ name, markers: [{ name, start: 0 }], tracks: [position, ramp("__proto__", name)] }),
    });
    const expectText = async (...places) => {
      for (const place of places) expect(await viewer.text(place), place).toContain(name);
      expect(await viewer.page.locator("marquee").count()).toBe(0);
    };
    await viewer.click("Play");
    await expectText("#file-name", "#clips", "#tracks", "#markers", "#curves", "#events", "#stage", "#retarget-track");
    await viewer.choose({ "cart.json": cartText(name) });
    await expectText("#warnings");
    await viewer.choose({ "lift.x3d": SCENE_XML.replaceAll(/"(Button|Lift)"/g, '"$1&lt;marquee>a&amp;amp;b"') });
    await expectText("[aria-label=Sensors]", FIRST_VALUE, "[aria-label=Routes]");
    await viewer.choose({ [name]: "" });
    await expectText("#problem-text");
    expect(viewer.errors).toEqual([]);
  });

  test("a sensor sends text, and what is greyed does nothing and keeps the recorded inputs", async () => {
    const viewer = await openViewer({
      "keys.x3dv": `#X3D V4.0 utf8
        DEF Keys KeySensor {} DEF Spot Transform {} DEF Off TouchSensor { enabled FALSE } DEF Timer TimeSensor { loop TRUE }
        DEF Sign Anchor {} DEF Power TouchSensor {}
        ROUTE Keys.keyPress TO Sign.description ROUTE Off.hitPoint_changed TO Spot.translation
        ROUTE Off.touchTime TO Timer.stopTime ROUTE Power.isActive TO Off.enabled`,
    });
    const inputs = () => viewer.texts("#markers button");
    const pressEnterOn = async (label) => {
      await viewer.page.getByLabel(label, { exact: true }).focus();
      await viewer.press("Enter");
    };
    await viewer.seek(2);
    await viewer.type("Value of Keys.keyPress", "a");
    expect(await viewer.texts("[aria-label='Routed values'] .value")).toContain('"a"');

    await viewer.seek(1);
    for (const label of ["Start Timer", "Off.touchTime", "Value of Off.hitPoint_changed"]) await pressEnterOn(label);
    expect(await inputs()).toEqual(["Keys.keyPress"]);
    await viewer.click("Power.isActive");
    await pressEnterOn("Off.touchTime");
    expect(await inputs()).toEqual(["Power.isActive", "Off.touchTime"]);
    expect([await viewer.text("#problem-text"), viewer.errors]).toEqual(["", []]);
  });

  test("a message is in view on a narrow page that is scrolled down, and names the files that are not shown", async () => {
    const viewer = await openViewer({ "hop.json": HOP }, { viewport: { width: 560, height: 640 } });
    await viewer.page.evaluate(() => scrollTo(0, 500));
    await viewer.drop({ "cut.json": "{" });
    expect(await viewer.page.evaluate(() => scrollY)).toBeGreaterThan(300);
    expect(await viewer.isInView("#problem-text")).toBe(true);

    await viewer.drop({
      "._cart.json": "",
      "cart.json": cartText(),
      "a.png": "",
      "hop.json": HOP,
      "lift.wrl": SCENE_TEXT,
    });
    expect([await viewer.text(".messages p:visible"), await viewer.isInView("#notice-text")]).toEqual([
      "The viewer shows one file at a time. It opened cart.json, and left out hop.json and lift.wrl.",
      true,
    ]);
  });
});
