declare module 'svgpath/lib/a2c.js' {
  type Curve = [number, number, number, number, number, number, number, number];
  /** An arc as cubic curves, each with its start. Takes both ends, both flags, both radii and the turn. */
  export default function curvesOfArc(...arc: number[]): Curve[];
}
