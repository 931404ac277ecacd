import type { JSX } from "preact";
import { formatCount } from "../../core/error";
import { MILLISECONDS_PER_SECOND } from "../../core/wait";
import { BYTES_PER_MEGABYTE } from "../../project/file-source";
import { FRAME_STAGES, type FrameStage } from "../../walkthrough/frame-timer";
import { REMEMBERED_FRAMES, type Statistics } from "../../walkthrough/statistics";

const STAGE_NAMES: Record<FrameStage, string> = {
  visitor: "Visitor",
  characters: "Characters",
  exhibit: "Exhibit",
  particles: "Particles",
  draw: "Drawing",
};
/** The graph's height is at least this many milliseconds, and its line marks 60 frames a second. */
const GRAPH = { leastHeight: 50, line: MILLISECONDS_PER_SECOND / 60 };

/** Frame time by stage, draws, particles and memory. */
export function StatisticsView({ statistics }: { statistics: Statistics }): JSX.Element {
  const { frames, frameTime, stages, bytes, economy } = statistics;
  const busy = FRAME_STAGES.reduce((sum, stage) => sum + stages[stage], 0);
  const whole = Math.max(frameTime ?? 0, busy);
  const leftOut = [!economy.occlusion && "occlusion", !economy.mirror && "mirror"].filter(Boolean);
  return (
    <section class="ew-statistics" aria-label="Statistics" lang="en">
      <header>
        <strong>{frameTime ? (MILLISECONDS_PER_SECOND / frameTime).toFixed(0) : "–"} fps</strong>
        <span>{whole.toFixed(1)} ms</span>
      </header>
      {frames.length > 0 && <Graph frames={frames} />}
      <dl>
        {FRAME_STAGES.map((stage) => (
          <Time name={STAGE_NAMES[stage]} time={stages[stage]} whole={whole} />
        ))}
        <Time name="GPU and waiting" time={whole - busy} whole={whole} />
      </dl>
      <dl>
        <Row name="Draws" value={formatCount(statistics.drawCalls)} />
        <Row
          name="Live particles"
          value={`${formatCount(statistics.particles)} / ${formatCount(statistics.particleBudget)}`}
        />
        {bytes.heap !== undefined && <Row name="Script heap" value={megabytes(bytes.heap)} />}
        <Row name="Textures" value={megabytes(bytes.textures)} />
        <Row name="Particle storage" value={megabytes(bytes.particles)} />
      </dl>
      <dl>
        <Row name="Quality" value={`${statistics.quality}, ${statistics.renderer}`} />
        <Row
          name={`Pixels (${Math.round(economy.resolution * 100)}%)`}
          value={`${statistics.width} × ${statistics.height}`}
        />
        {leftOut.length > 0 && <Row name="Left out" value={leftOut.join(", ")} />}
      </dl>
    </section>
  );
}

function Graph({ frames }: { frames: readonly number[] }): JSX.Element {
  const height = Math.max(GRAPH.leastHeight, ...frames);
  const first = REMEMBERED_FRAMES - frames.length;
  const bars = frames.map((time, index) => `M${first + index} ${height}v${-time}h1v${time}`);
  return (
    <svg viewBox={`0 0 ${REMEMBERED_FRAMES} ${height}`} preserveAspectRatio="none" aria-hidden>
      <path d={bars.join("")} />
      <line x2={REMEMBERED_FRAMES} y1={height - GRAPH.line} y2={height - GRAPH.line} />
    </svg>
  );
}

function Time({ name, time, whole }: { name: string; time: number; whole: number }): JSX.Element {
  return <Row name={name} value={`${time.toFixed(1)} ms`} share={whole > 0 ? time / whole : 0} />;
}

function Row(props: { name: string; value: string; share?: number }): JSX.Element {
  return (
    <div style={{ "--ew-share": props.share ?? 0 }}>
      <dt>{props.name}</dt>
      <dd>{props.value}</dd>
    </div>
  );
}

function megabytes(bytes: number): string {
  return `${(bytes / BYTES_PER_MEGABYTE).toFixed(1)} MB`;
}
