import * as THREE from "three";

/** The scenery repeats after this many metres, which is further than can be seen. */
const TILE = 44;

const canvas = document.querySelector("canvas");
const renderer = new THREE.WebGLRenderer({ canvas, antialias: true });
renderer.shadowMap.enabled = true;
renderer.setPixelRatio(Math.min(devicePixelRatio, 2));

const lens = new THREE.PerspectiveCamera(32);
/** A mount for the lens, which can be shaken about its resting angle of 0. */
export const camera = new THREE.Group().add(lens);
lens.position.set(-6.4, 3.4, 3.4);
lens.lookAt(0, 1.15, 0);

const sun = new THREE.DirectionalLight(0xfff0dc, 2.2);
sun.position.set(-2, 6, 4);
sun.castShadow = true;
sun.shadow.radius = 3;
sun.shadow.normalBias = 0.03;

const matte = (color, flatShading = true) => new THREE.MeshLambertMaterial({ color, flatShading });
const ground = new THREE.Mesh(new THREE.CircleGeometry(TILE, 32).rotateX(-Math.PI / 2), matte(0x74b58a, false));
ground.receiveShadow = true;

/** What goes wherever the character goes. */
const entourage = new THREE.Group().add(camera, sun, sun.target, ground);

export const scene = new THREE.Scene().add(entourage, new THREE.HemisphereLight(0xdfeaff, 0x8a7f78, 1.7));
scene.background = new THREE.Color(0xcfe6e4);
scene.fog = new THREE.Fog(scene.background, 10, 24);

const place = new THREE.Matrix4();
const nearest = (coordinate, to) => coordinate + TILE * Math.round((to - coordinate) / TILE);

/** Strews `count` copies of a shape, and gives a function that lays them out around a point. */
function scatter(geometry, color, count, shift) {
  const copies = new THREE.InstancedMesh(geometry, matte(color), count);
  copies.frustumCulled = false;
  scene.add(copies);
  return ({ x, z }) => {
    for (let index = 0; index < count; index++) {
      const size = 0.7 + 0.6 * ((index * 0.37) % 1);
      place.makeScale(size, size, size);
      place.setPosition(nearest(TILE * (index * 0.7549 + shift), x), 0, nearest(TILE * index * 0.5698, z));
      copies.setMatrixAt(index, place);
    }
    copies.instanceMatrix.needsUpdate = true;
  };
}

const scenery = [
  scatter(new THREE.ConeGeometry(0.42, 1.2, 6).translate(0, 0.85, 0), 0x3d8f72, 50, 0.1),
  scatter(new THREE.CylinderGeometry(0.06, 0.08, 0.6, 5), 0x7a5644, 50, 0.1),
  scatter(new THREE.IcosahedronGeometry(0.15), 0xb9bcc4, 160, 0.33),
  scatter(new THREE.ConeGeometry(0.06, 0.4, 4), 0x4f9e70, 700, 0.57),
];

/** Keeps the camera, the light and the scenery around a point. */
export function follow(point) {
  entourage.position.copy(point);
  for (const layOut of scenery) layOut(point);
}

const sole = new THREE.CircleGeometry(0.1, 16).scale(1, 1.7, 1).rotateX(-Math.PI / 2);
const trodden = matte(0x47805c);

/** Leaves a print on the ground below an object. `heading` is in radians. */
export function addFootprint(foot, heading) {
  const print = new THREE.Mesh(sole, trodden);
  foot.getWorldPosition(print.position).y = 0.005;
  print.rotation.y = heading;
  scene.add(print);
  return print;
}

new ResizeObserver(() => {
  renderer.setSize(canvas.clientWidth, canvas.clientHeight, false);
  lens.aspect = canvas.clientWidth / canvas.clientHeight;
  lens.updateProjectionMatrix();
}).observe(canvas);

export function render() {
  renderer.render(scene, lens);
}
