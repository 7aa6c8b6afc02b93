/** The suffix on a rule that names a bounded grid, such as `T30+7,20`. */
import { GRID_NAMES, GRID_PROBLEMS } from '../../messages/grids';
import { Refusal } from '../../messages/refusal';
import { LIMITS } from '../limits';
import { board, centred, type Grid, type Join, type Surface } from './topology';

const LETTERS: Readonly<Record<Surface, string>> = { walls: 'P', torus: 'T', klein: 'K', cross: 'C', sphere: 'S' };
const SUFFIX = /^([PTKCS])(\d+)(\*?)([+-]\d{1,15})?(?:,(\d+)(\*?)([+-]\d{1,15})?)?$/;

/** Reads the text after the colon. The grid is centred; undefined is the plane. */
export function parseGrid(suffix: string): Grid | undefined {
  const refuse = (fault: keyof typeof GRID_PROBLEMS): never => {
    throw new Refusal(GRID_PROBLEMS[fault]({ suffix: suffix.slice(0, 40), count: LIMITS.gridSide }));
  };
  const match = SUFFIX.exec(suffix.replace(/\s/g, '').toUpperCase()) ?? refuse('spelling');
  const [, letter, widthText, widthStar, widthShift = '0', heightText = widthText, heightStar = '', heightShift = '0'] =
    match;
  const surface = (Object.keys(LETTERS) as Surface[]).find((name) => LETTERS[name] === letter) ?? 'torus';
  const [width, height] = [Number(widthText), Number(heightText)];
  const [shiftX, shiftY] = [Number(widthShift), Number(heightShift)];
  const unbounded = width === 0 || height === 0;
  if (Math.max(width, height) > LIMITS.gridSide) refuse('tooLarge');
  if (unbounded && surface !== 'walls' && surface !== 'torus') refuse('unbounded');
  if (surface === 'sphere' && width !== height) refuse('oblongSphere');
  if ((widthStar || heightStar) && surface !== 'klein') refuse('starWithoutKlein');
  if (widthStar && heightStar) refuse('twoStars');
  if (shiftX !== 0 || shiftY !== 0) {
    if (surface !== 'torus' && surface !== 'klein') refuse('cannotShift');
    if (unbounded) refuse('unboundedShift');
    if (shiftX !== 0 && shiftY !== 0) refuse('twoShifts');
    if (surface === 'klein' && (widthStar ? shiftY : shiftX) !== 0) refuse('straightPairShifts');
  }
  if (width === 0 && height === 0) return undefined;
  const join = (mirrored: boolean, shift: number, size: number): Join => {
    if (shift === 0) return { mirrored, shift };
    // On a Klein bottle every shift comes to 1 for an even size, and to none for an odd one.
    return { mirrored, shift: mirrored ? 1 - (size % 2) : shift % size || 0 };
  };
  return centred({
    ...board(width, height, surface),
    topBottom: join(surface === 'cross' || widthStar !== '', shiftX, width),
    leftRight: join(surface === 'cross' || (surface === 'klein' && widthStar === ''), shiftY, height),
  });
}

/** The suffix with its colon, or nothing for the plane. */
export function gridSuffix(grid: Grid | undefined): string {
  if (!grid) return '';
  if (grid.surface === 'sphere') return `:S${grid.width}`;
  const side = (size: number, { mirrored, shift }: Join): string =>
    `${size}${mirrored && grid.surface === 'klein' ? '*' : ''}${shift > 0 ? '+' : ''}${shift || ''}`;
  return `:${LETTERS[grid.surface]}${side(grid.width, grid.topBottom)},${side(grid.height, grid.leftRight)}`;
}

export function describeGrid(grid: Grid | undefined): string {
  if (!grid) return GRID_NAMES.plane();
  const { surface, width, height } = grid;
  const size = `${width || '∞'}×${height || '∞'}`;
  const shift = grid.topBottom.shift || grid.leftRight.shift;
  if (shift !== 0) return GRID_NAMES[surface === 'klein' ? 'shiftedKlein' : 'shiftedTorus']({ size, shift });
  return GRID_NAMES[surface === 'torus' && width * height === 0 ? 'tube' : surface]({ size });
}
