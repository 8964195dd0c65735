import { Waves } from "lucide-preact";
import { Field, Fields } from "../../controls/Field.tsx";
import { Section } from "../../controls/Section.tsx";
import { panels } from "../../state/registry.ts";

function WaterPanel() {
  return (
    <>
      <Section title="Erosion">
        <Fields path="erosion" />
      </Section>
      <Section title="Water">
        <Field path="world.sea_level" />
        <Fields path="water" />
      </Section>
    </>
  );
}

panels.add({ id: "water", label: "Water", icon: Waves, order: 20, kinds: ["top-down"], Content: WaterPanel });
