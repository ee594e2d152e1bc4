import { Canvas } from "@react-three/fiber";
import { ownerOf, toThree } from "frontage/three";
import { createWorker } from "frontage/worker";
import { StrictMode, useEffect, useState } from "react";
import { createRoot } from "react-dom/client";

const worker = createWorker();
const painted = worker.materials();

function House({ storeys, isOpen, onPick }) {
  const [group, setGroup] = useState();
  useEffect(() => {
    const built = worker.latest.buildScene(
      { buildings: [{ kind: "tenement", seed: 7, storeys }] },
      { detail: "interior" },
    );
    Promise.all([built, painted]).then(
      ([scene, materials]) => scene && setGroup(toThree(scene, { materials, lights: true })),
    );
  }, [storeys]);
  useEffect(() => () => group?.dispose(), [group]);
  useEffect(() => group?.hide((owner) => isOpen && owner.floor > 0), [group, isOpen]);

  const pick = (event) => {
    event.stopPropagation();
    onPick(ownerOf(event));
  };
  return group && <primitive key={group.uuid} object={group} onClick={pick} />;
}

function App() {
  const [storeys, setStoreys] = useState(2);
  const [isOpen, setOpen] = useState(false);
  const [picked, setPicked] = useState();
  return (
    <>
      <Canvas shadows="percentage" camera={{ position: [8, 45, 18], fov: 35 }} style={{ height: "70vh" }}>
        <House storeys={storeys} isOpen={isOpen} onPick={setPicked} />
      </Canvas>
      <label>
        Storeys
        <input
          type="range"
          min="1"
          max="6"
          value={storeys}
          onChange={({ target }) => setStoreys(target.valueAsNumber)}
        />
      </label>
      <label>
        <input type="checkbox" checked={isOpen} onChange={({ target }) => setOpen(target.checked)} />
        Look inside
      </label>
      <p>{picked ? `The ${picked.part} of floor ${picked.floor}` : "Click a part."}</p>
    </>
  );
}

createRoot(document.querySelector("#root")).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
