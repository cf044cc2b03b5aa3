/**
 * The one tolerance: a length, speed or sine smaller than this is taken for zero. In metres it is a
 * nanometre, which is still a hundred times the rounding error of a coordinate 50 km from the origin.
 */
export const EPSILON = 1e-9;
