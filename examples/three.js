import * as THREE from "three";
import init, { buildScene } from "frontage";
import { toThree } from "frontage/three";

await init();
const block = { outline: [[-30, -20], [30, -20], [30, 20], [-30, 24]], seed: "harbour" }; // prettier-ignore
const scene = new THREE.Scene().add(toThree(buildScene({ blocks: [block] }), { lights: true }));

const camera = new THREE.PerspectiveCamera(35, innerWidth / innerHeight, 1, 1000).rotateX(-0.5).translateZ(120);
const renderer = new THREE.WebGLRenderer({ antialias: true, alpha: true });
renderer.shadowMap.enabled = true;
renderer.setSize(innerWidth, innerHeight);
document.body.append(renderer.domElement);
renderer.render(scene, camera);
