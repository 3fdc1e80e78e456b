// Runs the adapter's tests in Node again, with the oldest three.js that package.json declares in place of the newest.
import { REVISION } from "three";
import { describe, expect, test, vi } from "vitest";
import manifest from "../../../package.json" with { type: "json" };

// A proxy gives undefined for an export that came later, where a mock would throw.
vi.mock("three", async () => new Proxy({ ...(await import("three-oldest")) }, { has: () => true }));
vi.mock("three/addons/loaders/GLTFLoader.js", () => import("three-oldest/addons/loaders/GLTFLoader.js"));
vi.mock("three/addons/utils/SkeletonUtils.js", () => import("three-oldest/addons/utils/SkeletonUtils.js"));

test("this is the oldest version that the package declares", () => {
  expect(`>=0.${REVISION}.0`).toBe(manifest.peerDependencies.three);
});

describe("threeBinding", () => import("./binding.test.js"));
describe("fromThreeClip", () => import("./from-three-clip.test.js"));
describe("poses", () => import("./poses.test.js"));
describe("threePose", () => import("./three-pose.test.js"));
