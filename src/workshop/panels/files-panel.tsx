import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { texturesOf, type Character } from "../../algorithms/character";
import { boundsOf } from "../../core/geometry";
import { subtract } from "../../core/vector";
import { fileVertexCount, triangleCount } from "../../mesh/triangle-mesh";
import type { Skeleton } from "../../rig/skeleton";
import { IconButton } from "../../ui/button";
import { Icon } from "../../ui/icons";
import { Section } from "../../ui/layout";
import { chooseJoint } from "../state/clicks";
import { closeItem } from "../state/files";
import { short } from "../state/numbers";
import type { Item } from "../state/state";
import { Facts, indentsOf } from "./parts";
import type { PanelProps } from "./props";

/** What is open, and what the active one is made of. */
export function FilesPanel(props: PanelProps): JSX.Element {
  const { active } = props.bench;
  const character = active?.character;
  const facts = useMemo(() => character && factsOf(character), [character]);
  return (
    <aside class="ws-left" aria-label="Open files">
      <ul class="ws-files">
        {props.state.items.map((item) => (
          <FileRow key={item.id} {...props} item={item} />
        ))}
      </ul>
      {facts && (
        <Section title="Contents">
          <Facts facts={facts} />
        </Section>
      )}
      {active && active.notes.length > 0 && (
        <Section title="Notes on reading" note={String(active.notes.length)}>
          {active.notes.map(({ message }, index) => (
            <small key={index}>{message}</small>
          ))}
        </Section>
      )}
      {character?.skeleton && <JointList {...props} skeleton={character.skeleton} />}
    </aside>
  );
}

function FileRow({ bench, state, item }: PanelProps & { item: Item }): JSX.Element {
  const { mesh, skeleton } = item.character;
  const isActive = item.id === state.activeId;
  return (
    <li class="ws-file" data-active={isActive}>
      <button
        type="button"
        aria-current={isActive}
        title={item.name}
        onClick={() => bench.activate(item.id)}
      >
        <Icon name={mesh ? (skeleton ? "person" : "box") : "bone"} />
        <span>{item.name}</span>
        {item.isEdited && <small>edited</small>}
      </button>
      <IconButton
        icon="close"
        label={`Close ${item.name}`}
        onClick={() => closeItem(bench, item)}
      />
    </li>
  );
}

function JointList({ bench, state, skeleton }: PanelProps & { skeleton: Skeleton }): JSX.Element {
  const list = useRef<HTMLDivElement>(null);
  const indents = useMemo(() => indentsOf(skeleton), [skeleton]);
  const inTreeOrder = useMemo(() => {
    const below = (joint: number): number[] => [
      joint,
      ...skeleton.childrenOf(joint).flatMap(below),
    ];
    return [...skeleton.parents.keys()]
      .filter((joint) => skeleton.parents[joint] < 0)
      .flatMap(below);
  }, [skeleton]);
  useLayoutEffect(() => {
    list.current?.querySelector("[aria-pressed=true]")?.scrollIntoView({ block: "nearest" });
  }, [state.joint]);
  const choose = (joint: number): void => {
    chooseJoint(bench, joint === state.joint ? undefined : joint);
    if (!state.showsWeights) bench.update({ showsSkeleton: true });
  };
  return (
    <div class="ws-joints">
      <h2>
        Joints <small>{skeleton.jointCount}</small>
      </h2>
      <div ref={list}>
        {inTreeOrder.map((joint) => (
          <button
            key={joint}
            type="button"
            aria-pressed={joint === state.joint}
            data-branch={indents[joint] > indents[skeleton.parents[joint]]}
            style={{ "--ws-indent": indents[joint] }}
            onClick={() => choose(joint)}
          >
            {skeleton.names[joint]}
          </button>
        ))}
      </div>
    </div>
  );
}

function factsOf({
  mesh,
  clips,
  materials,
  morphs = [],
}: Character): Record<string, string | undefined> {
  const counted = ({ length }: unknown[]): string | undefined =>
    length ? short(length) : undefined;
  const bounds = mesh && boundsOf(mesh.positions);
  return {
    Triangles: mesh && short(triangleCount(mesh)),
    Vertices: mesh && short(fileVertexCount(mesh)),
    Size:
      bounds &&
      subtract(bounds.max, bounds.min)
        .map((side) => short(side, 3))
        .join(" × "),
    Materials: counted(materials),
    Textures: counted(texturesOf(materials)),
    Clips: counted(clips),
    "Morph targets": counted(morphs),
  };
}
