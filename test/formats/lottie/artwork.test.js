import { Clock } from "escapement";
import { lottieArtwork, readLottie } from "escapement/lottie";
import { describe, expect, test } from "vitest";
import { describeBrowsers, openPage } from "../../support/browser.js";
import { slicings } from "../../support/slicings.js";
import { slider } from "./slider.js";

/** What `lottieArtwork` asks of lottie-web, for the checks that are about exact numbers and need no picture. */
function recorder(timing) {
  const animationData = slider(timing);
  return {
    animationData,
    isLoaded: true,
    firstFrame: Math.round(animationData.ip),
    currentFrame: 0,
    goToAndStop(frame) {
      this.currentFrame = frame;
    },
  };
}

describe("lottieArtwork", () => {
  test.each(slicings)("gives the same markers and frame however time is cut ($name)", ({ run }) => {
    const [clock, player, heard] = [new Clock(), recorder(), []];
    const artwork = clock.play(lottieArtwork(player, { repeat: 1, yoyo: true }));
    artwork.on("marker", ({ name }, direction) => heard.push([name, direction, clock.time, player.currentFrame]));
    run(clock, 2.625);
    expect(heard).toEqual([
      ["dark", "forward", 0.2, 4],
      ["lit", "forward", 0.7, 14],
      ["tick", "forward", 1.75, 35],
      ["tick", "reverse", 2.25, 35],
    ]);
    expect(player.currentFrame).toBe(27.5);
  });

  test.each([24, 29.97, 29.9700012207031, 60, 119.88])("the time of a frame gives that very frame, at %f fps", (fr) => {
    const player = recorder({ fr });
    const artwork = lottieArtwork(player);
    for (let frame = 0; frame < 40; frame++) {
      artwork.seek(frame / fr);
      expect(player.currentFrame).toBeGreaterThanOrEqual(frame);
      expect(player.currentFrame).toBeLessThan(frame + 2e-6);
    }
  });

  test("has the time and the markers of the file's clip, where the first frame is not 0 or not whole", async () => {
    const player = recorder({ ip: 10.4 });
    const [clip] = (await readLottie(Buffer.from(JSON.stringify(player.animationData)))).clips;
    const [artwork, heard] = [lottieArtwork(player), []];
    artwork.on("marker", (marker) => heard.push(marker));
    artwork.seek(1.8, { emit: true });
    expect([artwork.duration, heard]).toEqual([clip.duration, clip.markers]);
    expect(player.firstFrame + player.currentFrame).toBeCloseTo(10.4 + 36, 9);
  });

  test("stands still in the last frame, unless it loops for ever", () => {
    const player = recorder();
    const frameAt = (time, options) => lottieArtwork(player, options).seek(time) && player.currentFrame;
    expect([frameAt(1.975), frameAt(2), frameAt(1.975, { repeat: Infinity })]).toEqual([39, 39, 39.5]);
    expect([frameAt(0, { marker: "tick" }), frameAt(9, { span: { start: 1, duration: 9 } })]).toEqual([35, 39]);
  });

  test("the later of two on one player takes over, and the clock finds both by the player", () => {
    const [clock, player] = [new Clock(), recorder()];
    const whole = clock.play(lottieArtwork(player));
    clock.advance(0.1);
    const part = clock.play(lottieArtwork(player, { marker: "lit" }));
    clock.advance(0.1);
    expect(player.currentFrame).toBe(16);
    clock.abort(player);
    expect([whole.status, part.status]).toEqual(["aborted", "aborted"]);
  });

  test("reset puts back the frame that it found", () => {
    const [clock, player] = [new Clock(), Object.assign(recorder(), { currentFrame: 7 })];
    const artwork = clock.play(lottieArtwork(player));
    clock.advance(1);
    artwork.reset();
    expect(player.currentFrame).toBe(7);
  });

  test("refuses what is no player, a player that has not loaded, and options that it does not have", () => {
    expect(() => lottieArtwork(slider())).toThrow(/^player must be an animation of lottie-web or a DotLottie/);
    expect(() => lottieArtwork(null)).toThrow(TypeError);
    expect(() => lottieArtwork({ ...recorder(), isLoaded: false })).toThrow('Wait for its "DOMLoaded" event');
    expect(() => lottieArtwork({ setFrame() {}, isLoaded: false })).toThrow('Wait for its "load" event');
    expect(() => lottieArtwork({ goToAndStop() {} })).toThrow("lottie_worker.js");
    expect(() => lottieArtwork(recorder(), { marker: "dim" })).toThrow(/"dark", "lit", "tick".*"dim"/);
    expect(() => lottieArtwork(recorder(), { root: {} })).toThrow(/an option's name.*"root"/);
  });
});

/** Runs in the page. Each step notes what the player's canvas shows. */
async function drivePlayer(kind) {
  const { Clock, Sequence } = await importModule("escapement");
  const { lottieArtwork } = await importModule("escapement/lottie");
  const { loadSlider } = await importModule("/test/formats/lottie/artwork-page.js");
  const clock = new Clock();
  const { player, seen } = await loadSlider(kind, { autoplay: true });
  const after = (seconds) => {
    clock.advance(seconds);
    return seen();
  };

  // The player has been told to play a part by itself, as a page may have done before.
  player.setSegment(5, 9);
  const markers = [];
  const whole = clock.play(lottieArtwork(player));
  whole.on("marker", ({ name }, direction) => markers.push(`${name} ${direction} ${clock.time}`));
  const played = [seen(), after(0.5)];
  await new Promise((resolve) => setTimeout(resolve, 200));
  played.push(seen(), after(0.5), after(1));
  whole.resume("reverse");
  const reversed = [after(0.4), after(1.6)];
  const sought = [1.5, 0.7, 2, 0.65].map((time) => whole.seek(time) && seen());

  const sequence = new Sequence()
    .add(lottieArtwork(player, { marker: "lit" }))
    .addInterval(0.2)
    .add(lottieArtwork(player, { marker: "dark", rate: 0.5 }));
  clock.play(sequence);
  const inSequence = [seen(), after(0.3)];
  const snapshot = clock.snapshot();
  inSequence.push(after(0.6), after(0.6), after(5));
  clock.restore(snapshot);
  const restored = [seen(), after(0.6), after(0.6), after(5)];

  const late = await loadSlider(kind, { fr: 29.97, ip: 57 });
  const artwork = lottieArtwork(late.player);
  const startingLate = [0, 14 / 29.97, artwork.duration].map((time) => artwork.seek(time) && late.seen());
  return { duration: whole.duration, played, reversed, sought, markers, inSequence, restored, startingLate };
}

/** Runs in the page. For each way in which a page may have set its player up, the length and what some seeks show. */
async function seekSetUpPlayers() {
  const { lottieArtwork } = await importModule("escapement/lottie");
  const { loadSlider } = await importModule("/test/formats/lottie/artwork-page.js");
  const setUps = {
    "lottie-web, plain": [],
    "lottie-web, with a first segment": [{ initialSegment: [20, 30] }],
    "lottie-web, fast and reversed": [{}, (player) => [player.setSpeed(3), player.setDirection(-1)]],
    "lottie-web, in whole frames": [{ initialSegment: [20, 30] }, (player) => player.setSubframe(false)],
    "dotlottie-web, plain": [],
    "dotlottie-web, with a first segment": [{ segment: [20, 30] }],
    "dotlottie-web, with a marker": [{ marker: "lit" }],
    "dotlottie-web, fast and reversed": [{ speed: 3, mode: "reverse" }],
    "dotlottie-web, in whole frames": [{ useFrameInterpolation: false }],
  };
  const shown = {};
  for (const [name, [settings, steer]] of Object.entries(setUps)) {
    const { player, seen } = await loadSlider(name.split(",")[0], { settings });
    steer?.(player);
    const [whole, dark] = [lottieArtwork(player), lottieArtwork(player, { marker: "dark" })];
    const frames = [0.1, 1.8, 0.7].map((time) => whole.seek(time) && seen());
    dark.seek(dark.duration);
    shown[name] = [whole.duration, ...frames, seen().includes("lit")];
  }
  return shown;
}

/** Runs in the page. Whether the lamp is on at a marker's end, later, and back at that end. */
async function restoreToEnd(kind) {
  const { Clock, Sequence } = await importModule("escapement");
  const { lottieArtwork } = await importModule("escapement/lottie");
  const { loadSlider } = await importModule("/test/formats/lottie/artwork-page.js");
  const { player, seen } = await loadSlider(kind);
  const clock = new Clock();
  const [dark, lit] = ["dark", "lit"].map((marker) => lottieArtwork(player, { marker }));
  clock.play(new Sequence().add(dark).addInterval(1).add(lit));
  clock.advance(1);
  const snapshot = clock.snapshot();
  const steps = [() => {}, () => clock.advance(0.75), () => clock.restore(snapshot)];
  return steps.map((step) => {
    step();
    return seen().includes("lit");
  });
}

describeBrowsers("lottieArtwork with real players", () => {
  test("a player's own settings do not change which frame is drawn", async () => {
    const { page } = await openPage();
    for (const [name, shown] of Object.entries(await page.evaluate(seekSetUpPlayers))) {
      expect.soft(shown, name).toEqual([2, "2", "36", "14 lit", false]);
    }
  });

  test("a restore to the end of a marker does not draw the next scene", async () => {
    const { page } = await openPage();
    for (const kind of ["lottie-web", "dotlottie-web"]) {
      expect(await page.evaluate(restoreToEnd, kind), kind).toEqual([false, true, false]);
    }
  });

  test("lottie-web and dotlottie-web draw the frame for its time: played, sought, in a sequence and rolled back", async () => {
    const { page, errors, url } = await openPage();
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    for (const kind of ["lottie-web", "dotlottie-web"]) {
      expect(await page.evaluate(drivePlayer, kind), kind).toEqual({
        duration: 2,
        played: ["0", "10", "10", "20 lit", "39"],
        reversed: ["32", "0"],
        sought: ["30", "14 lit", "39", "13"],
        markers: [
          ...["dark forward 0.2", "lit forward 0.7", "tick forward 1.75"],
          ...["tick reverse 2.25", "lit reverse 3.3", "dark reverse 3.8"],
        ],
        inSequence: ["14 lit", "20 lit", "30 lit", "9", "14"],
        restored: ["20 lit", "30 lit", "9", "14"],
        startingLate: ["0", "14 lit", "39"],
      });
    }
    expect([requests.filter((request) => !request.startsWith(url)), errors]).toEqual([[], []]);
  });
});
