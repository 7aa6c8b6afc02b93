import type { Cells } from '../life/cells/cells';
import { drawTree, stateOfSample } from '../life/cells/raster';
import { GRID_LINE_STRENGTH, type Rgb, strengthOf } from '../view/colours';
import type { ImageLayout } from './layout';

const SHADES = 5;

export const cssOf = (colour: Rgb): string => `rgb(${colour.join()})`;

/** The colours are CSS values of our own; nothing from a file goes into the markup. */
export function svg(
  cells: Cells,
  { viewport, scale, line, width, height }: ImageLayout,
  dead: string,
  alive: string,
  states?: readonly Rgb[],
): string {
  const byState = viewport.shift === 0 ? states : undefined;
  const shades = drawTree(cells, viewport).map(
    byState ? stateOfSample : (density) => Math.round(strengthOf(density) * SHADES),
  );
  const paths = Array<string>(byState?.length ?? SHADES + 1).fill('');
  const fillOf = (shade: number): string =>
    byState
      ? `fill="${cssOf(byState[shade])}"`
      : `fill="${alive}"${shade < SHADES ? ` fill-opacity="${shade / SHADES}"` : ''}`;
  const side = scale - line;
  for (let y = 0; y < viewport.height; y++) {
    for (let x = 0, length = 1; x < viewport.width; x += length, length = 1) {
      const shade = shades[y * viewport.width + x];
      if (shade === 0) continue;
      while (line === 0 && x + length < viewport.width && shades[y * viewport.width + x + length] === shade) length++;
      paths[shade] += `M${x * scale + line} ${y * scale + line}h${side * length}v${side}h${-side * length}z`;
    }
  }
  const lines = (count: number, draw: (at: number) => string): string =>
    Array.from({ length: count + 1 }, (_, index) => draw(index * scale + 0.5)).join('');
  const grid =
    line === 0
      ? ''
      : lines(viewport.width, (x) => `M${x} 0V${height}`) + lines(viewport.height, (y) => `M0 ${y}H${width}`);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" shape-rendering="crispEdges">`,
    `<rect width="${width}" height="${height}" fill="${dead}"/>`,
    grid && `<path d="${grid}" fill="none" stroke="${alive}" stroke-opacity="${GRID_LINE_STRENGTH}"/>`,
    ...paths.map((path, shade) => path && `<path d="${path}" ${fillOf(shade)}/>`),
    '</svg>\n',
  ].join('');
}
