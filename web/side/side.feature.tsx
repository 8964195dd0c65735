// The settings of a side-view world, and what the page says about its level.
import { Mountain, TriangleAlert, Worm } from "lucide-preact";
import { Field, Fields } from "../controls/Field.tsx";
import { Fold, Section } from "../controls/Section.tsx";
import type { MapKind } from "../engine/types.ts";
import { overlays, panels, parts } from "../state/registry.ts";
import { level } from "./level.ts";
import { drawCutOff } from "./marks.ts";
import "./side.css";

function HillsPanel() {
  return (
    <>
      <Section title="Hills">
        <Fields path="side.profile" unfolded />
      </Section>
      <Section title="Overhangs">
        <Field path="side.overhang" label="Amount" />
        <Field path="side.keep_islands" />
        <Field path="side.keep_holes" />
      </Section>
      <Section title="World">
        <Field path="side.width" />
        <Field path="side.height" />
        <Field path="world.sea_level" />
        <Field path="world.wrap" />
      </Section>
    </>
  );
}

const CAVE_METHODS = { walk: "Drunkard's walk", automaton: "Cellular automaton", noise: "Noise" };

function CavesPanel() {
  return (
    <>
      {Object.entries(CAVE_METHODS).map(([method, title]) => (
        <Section key={method} title={title}>
          <Fields path={`side.${method}`} unfolded />
        </Section>
      ))}
    </>
  );
}

function Essentials() {
  return (
    <Section title="Side view">
      <Field path="side.look.style" />
      <Field path="side.overhang" />
      <Field path="side.doors.count" label="Doors" />
    </Section>
  );
}

const COLORS = ["sky", "horizon", "soil", "rock", "deep_rock"];

function Scenery() {
  return (
    <Section title="Sky and underground">
      <Fields path="side.look" except={COLORS} unfolded />
      <Fold title="Colors">
        {COLORS.map((name) => (
          <Field key={name} path={`side.look.${name}`} />
        ))}
      </Fold>
    </Section>
  );
}

/** They stay for as long as they are true, which a toast would not. */
function LevelNotices() {
  return (
    <div class="level-notices" role="status">
      {level.value?.notices.map((text) => (
        <p key={text} class="note">
          <TriangleAlert size={16} aria-hidden />
          {text}
        </p>
      ))}
    </div>
  );
}

const kinds: MapKind[] = ["side-view"];
panels.add({ id: "hills", label: "Hills", icon: Mountain, order: 10, kinds, Content: HillsPanel });
panels.add({ id: "caves", label: "Caves", icon: Worm, order: 20, kinds, Content: CavesPanel });
parts.add({ place: "world", order: 0, kinds, Content: Essentials });
parts.add({ place: "theme", order: 0, kinds, Content: Scenery });
parts.add({ place: "stage", kinds, Content: LevelNotices });
overlays.add({ kinds, draw: drawCutOff });
