// The few colours of a GIF. gifenc's own quantiser is not used, because of its licence (NOTICES.md).

/** Picks, one by one, the colour whose pixels the palette so far serves worst. */
export function paletteOf(rgba: Uint8ClampedArray, size: number): number[][] {
  const colours = new Map<number, { rgb: number[]; count: number; distance: number }>();
  new Uint32Array(rgba.buffer).forEach((pixel, at) => {
    const known = colours.get(pixel);
    if (known) known.count++;
    else colours.set(pixel, { rgb: [...rgba.slice(4 * at, 4 * at + 3)], count: 1, distance: 1e6 });
  });
  const all = [...colours.values()];
  const palette: number[][] = [];
  while (palette.length < Math.min(size, all.length)) {
    const { rgb } = all.reduce((a, b) => (b.count * b.distance > a.count * a.distance ? b : a));
    palette.push(rgb);
    for (const other of all) {
      const distance = rgb.reduce((sum, part, i) => sum + (part - (other.rgb[i] ?? 0)) ** 2, 0);
      other.distance = Math.min(other.distance, distance);
    }
  }
  return palette;
}
