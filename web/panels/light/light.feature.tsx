import { Sun } from "lucide-preact";
import { Field, Fields } from "../../controls/Field.tsx";
import { Section } from "../../controls/Section.tsx";
import { map } from "../../state/editor.ts";
import { panels } from "../../state/registry.ts";
import { SunDial } from "./SunDial.tsx";

function LightPanel() {
  return (
    <>
      <Section title="Light">
        <Field path="light.mode" label="Mode" />
        {map.value.light.mode === "sun" && <SunDial />}
        <Fields path="light" except={["mode"]} />
      </Section>
      <Section title="Lines">
        <Fields path="overlay" />
      </Section>
    </>
  );
}

panels.add({ id: "light", label: "Light", icon: Sun, order: 40, kinds: ["top-down"], Content: LightPanel });
