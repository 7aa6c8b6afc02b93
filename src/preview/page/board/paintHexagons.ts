import { eachSample, hairline, type Scene, traceHexagon } from './scene';
import { css, gridLineColour } from './theme';

/** The grid lines of a hexagonal board. */
export function paintHoneycomb(scene: Scene): void {
  const { context, theme } = scene;
  context.beginPath();
  // Each cell draws three of its sides, and its neighbours the others.
  eachSample(
    scene,
    () => true,
    (x, y, size) => traceHexagon(context, x, y, size, 1, 3),
  );
  context.strokeStyle = gridLineColour(theme);
  context.lineWidth = hairline(scene);
  context.stroke();
}

/** `pixels` has a colour for each sample, four bytes each. */
export function paintHexagons(scene: Scene, pixels: Uint8ClampedArray): void {
  const { context, theme } = scene;
  const paths = new Map<string, Path2D>();
  const isDrawn = (index: number): boolean => theme.dead.some((channel, at) => pixels[index * 4 + at] !== channel);
  eachSample(scene, isDrawn, (x, y, size, index) => {
    const colour = css([pixels[index * 4], pixels[index * 4 + 1], pixels[index * 4 + 2]]);
    const path = paths.get(colour) ?? new Path2D();
    paths.set(colour, path);
    traceHexagon(path, x, y, size, 1 - hairline(scene) / size);
  });
  for (const [colour, path] of paths) {
    context.fillStyle = colour;
    context.fill(path);
  }
}
