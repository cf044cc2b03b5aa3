import { add, addScaled, scale, UP, vec3, type Vec2, type Vec3 } from './vec3';

/** Where a body is and how it is turned. */
export interface Pose {
  readonly position: Vec3;
  /** The body's own x, y and z in the world: unit vectors at right angles. */
  readonly axes: readonly [Vec3, Vec3, Vec3];
}

/** A level pose whose local +y is the unit vector `forward`, so that local +x is to the right. */
export function uprightPose(position: Vec3, forward: Vec2): Pose {
  return { position, axes: [vec3(forward.y, -forward.x, 0), vec3(forward.x, forward.y, 0), UP] };
}

/** A point given in the body's own frame, as a place in the world. */
export function toWorld({ position, axes }: Pose, local: Vec3): Vec3 {
  return add(position, addScaled(addScaled(scale(axes[0], local.x), axes[1], local.y), axes[2], local.z));
}

/** The pose after `seconds` at `velocity`, without turning. */
export function poseAfter({ position, axes }: Pose, velocity: Vec3, seconds: number): Pose {
  return { position: addScaled(position, velocity, seconds), axes };
}
