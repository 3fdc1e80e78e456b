// Draws the crowd as one instanced mesh, whose shader reads each fan's skin matrices from one row of a texture.
import * as THREE from "three";
import { geometry, rig } from "./figure.js";

const ROWS = 20;
const COLUMNS = 50;
/** The stand is a part of a ring: so many radians wide, from this radius, with steps of this depth and height. */
const [SWEEP, RADIUS, TREAD, RISE] = [1.2, 33, 1.1, 0.8];

/** Each fan's row, how far across the stand they are from 0 to 1, and a number from 0 to 1 that sets them apart. */
export const seats = Array.from({ length: ROWS * COLUMNS }, (_, index) => {
  const row = Math.floor(index / COLUMNS);
  return { row, across: ((index % COLUMNS) + 0.25 + 0.5 * (row % 2)) / COLUMNS, quirk: Math.random() };
});

/** Every fan's skin matrices, one fan after another. A matrix is four pixels of the texture. */
export const skins = new Float32Array(seats.length * rig.joints.length * 16);
const texture = new THREE.DataTexture(skins, rig.joints.length * 4, seats.length, THREE.RGBAFormat, THREE.FloatType);

const SKINNING = /* glsl */ `
  uniform highp sampler2D skins;
  attribute vec3 joints; // Two joints, and the first one's share.

  mat4 skinOf(float joint) {
    ivec2 at = ivec2(int(joint) * 4, gl_InstanceID);
    ivec2 next = ivec2(1, 0);
    return mat4(
      texelFetch(skins, at, 0), texelFetch(skins, at + next, 0),
      texelFetch(skins, at + 2 * next, 0), texelFetch(skins, at + 3 * next, 0)
    );
  }
`;

const material = new THREE.MeshLambertMaterial({ vertexColors: true });
material.onBeforeCompile = (shader) => {
  shader.uniforms.skins = { value: texture };
  shader.vertexShader = `${SKINNING}${shader.vertexShader}`
    .replace(
      "#include <skinnormal_vertex>",
      `mat4 skin = skinOf(joints.x) * joints.z + skinOf(joints.y) * (1.0 - joints.z);
      objectNormal = mat3(skin) * objectNormal;`,
    )
    .replace("#include <skinning_vertex>", "transformed = (skin * vec4(transformed, 1.0)).xyz;");
};

const COLORS = [0xe8ae52, 0xe2674f, 0x4aa3b8, 0xf2e6d0, 0x3f6fb5].map((hex) => new THREE.Color(hex));
const crowd = new THREE.InstancedMesh(geometry, material, seats.length);
seats.forEach(({ row, across, quirk }, index) => {
  const place = new THREE.Matrix4()
    .makeScale(1, 0.9 + 0.2 * quirk, 1)
    .setPosition(0, row * RISE, -RADIUS - (row + 0.5) * TREAD);
  crowd.setMatrixAt(index, place.premultiply(new THREE.Matrix4().makeRotationY((0.5 - across) * SWEEP)));
  crowd.setColorAt(index, COLORS[Math.floor(Math.random() * COLORS.length)]);
});

const profile = Array.from({ length: 2 * ROWS + 2 }, (_, at) => {
  const row = Math.min(at >> 1, ROWS);
  return new THREE.Vector2(RADIUS + row * TREAD, (row - 1 + (at % 2)) * RISE);
});
const concrete = new THREE.MeshLambertMaterial({ color: 0x6d7488, flatShading: true, side: THREE.DoubleSide });
const steps = new THREE.Mesh(new THREE.LatheGeometry(profile, 48, Math.PI / 2, Math.PI), concrete);
const grass = new THREE.MeshLambertMaterial({ color: 0x5fa878 });
const pitch = new THREE.Mesh(
  new THREE.CircleGeometry(RADIUS + 1, 48).rotateX(-Math.PI / 2).translate(0, -RISE, 0),
  grass,
);

const sun = new THREE.DirectionalLight(0xfff0dc, 2);
sun.position.set(-3, 5, 4);
const scene = new THREE.Scene().add(crowd, steps, pitch, sun, new THREE.HemisphereLight(0xdfeaff, 0x8a7f78, 1.5));

const camera = new THREE.PerspectiveCamera(48, 1, 1, 200);
camera.position.set(-9, 8, -9);
camera.lookAt(-1.5, 6.5, -42);

const canvas = document.querySelector("canvas");
const renderer = new THREE.WebGLRenderer({ canvas, alpha: true, antialias: true });
renderer.setPixelRatio(Math.min(devicePixelRatio, 2));

new ResizeObserver(() => {
  renderer.setSize(canvas.clientWidth, canvas.clientHeight, false);
  camera.aspect = canvas.clientWidth / canvas.clientHeight;
  camera.updateProjectionMatrix();
}).observe(canvas);

export function render() {
  texture.needsUpdate = true;
  renderer.render(scene, camera);
}
