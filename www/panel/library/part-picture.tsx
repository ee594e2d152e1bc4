// A part's shape from the front, with its pivot, since a misplaced pivot is the commonest fault of a mesh.
import type { AssetMesh } from "frontage/pack";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Pixels across the canvas, which is twice its size on the page. */
const SIDE = 168;
const MARGIN = 12;
const PIVOT_ARM = 9;
/** Of a finer mesh only a sample is drawn, which at this size still shows its shape. */
const MOST_TRIANGLES = 20_000;

function trianglesOf({ primitives }: AssetMesh) {
  const count = primitives.reduce((sum, { indices }) => sum + indices.length / 3, 0);
  const step = Math.ceil(count / MOST_TRIANGLES);
  return primitives.flatMap(({ positions, normals, indices }) =>
    Array.from({ length: Math.ceil(indices.length / 3 / step) }, (_, i) => {
      const vertices = [...indices.subarray(3 * i * step, 3 * i * step + 3)];
      const corners = vertices.map((vertex) => [...positions.subarray(3 * vertex, 3 * vertex + 3)]);
      const [, up = 0, out = 0] = normals.subarray(3 * (vertices[0] ?? 0));
      const depth = corners.reduce((sum, [, , z = 0]) => sum + z / 3, 0);
      return { corners, depth, light: 0.3 * up + Math.abs(out) };
    }),
  );
}

function draw(context: CanvasRenderingContext2D, mesh: AssetMesh): void {
  const [[width, height, depth], [middle, foot, front]] = [mesh.size, mesh.anchor];
  const [left, right] = [Math.min(middle - width / 2, 0), Math.max(middle + width / 2, 0)];
  const [low, high] = [Math.min(foot, 0), Math.max(foot + height, 0)];
  const scale = (SIDE - 2 * MARGIN) / Math.max(right - left, high - low);
  const pixelOf = ([x = 0, y = 0]: number[]) =>
    [SIDE / 2 + (x - (left + right) / 2) * scale, SIDE / 2 - (y - (low + high) / 2) * scale] as const;
  context.clearRect(0, 0, SIDE, SIDE);
  context.lineWidth = 0.75;
  for (const triangle of trianglesOf(mesh).sort((a, b) => a.depth - b.depth)) {
    const nearness = 1 - (front - triangle.depth) / depth;
    context.fillStyle = context.strokeStyle = `hsl(35 14% ${22 + 18 * triangle.light + 28 * nearness}%)`;
    context.beginPath();
    for (const corner of triangle.corners) context.lineTo(...pixelOf(corner));
    context.fill();
    context.stroke();
  }
  const [x, y] = pixelOf([0, 0]);
  context.fillStyle = "#e0562a";
  context.fillRect(x - PIVOT_ARM, y - 1.5, 2 * PIVOT_ARM, 3);
  context.fillRect(x - 1.5, y - PIVOT_ARM, 3, 2 * PIVOT_ARM);
}

export function PartPicture({ mesh }: { mesh: AssetMesh }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (context) draw(context, mesh);
  }, [mesh]);
  return <canvas ref={canvas} width={SIDE} height={SIDE} aria-hidden="true" />;
}
