/** What automatic quality can give up in mid-visit. None of it compiles a shader. */
export interface Economy {
  /** The share of the quality level's pixels, along one side. */
  resolution: number;
  /** The share of its particle budget. */
  particles: number;
  /** Whether its ambient occlusion is drawn. */
  occlusion: boolean;
  /** Whether water reflects the scene, or only the sky. */
  mirror: boolean;
}

/** From giving up nothing to giving up most, with what is least missed going first. */
export const ECONOMIES: readonly Economy[] = [
  { resolution: 1, particles: 1, occlusion: true, mirror: true },
  { resolution: 0.85, particles: 0.8, occlusion: true, mirror: true },
  { resolution: 0.75, particles: 0.6, occlusion: true, mirror: true },
  { resolution: 0.7, particles: 0.45, occlusion: false, mirror: true },
  { resolution: 0.6, particles: 0.3, occlusion: false, mirror: true },
  { resolution: 0.5, particles: 0.2, occlusion: false, mirror: true },
  { resolution: 0.5, particles: 0.15, occlusion: false, mirror: false },
  { resolution: 0.4, particles: 0.1, occlusion: false, mirror: false },
];
