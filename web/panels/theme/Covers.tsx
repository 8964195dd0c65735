import { useState } from "preact/hooks";
import { Field } from "../../controls/Field.tsx";
import { LayerRow } from "../../controls/LayerRow.tsx";
import { Section } from "../../controls/Section.tsx";
import { map } from "../../state/editor.ts";

export function Covers() {
  const { covers } = map.value.theme;
  const [picked, pick] = useState<number>();
  if (covers.length === 0) return null;
  const path = `theme.covers.${picked}`;
  return (
    <Section title="Covers">
      <p class="help">Colors laid by rule over the land, such as sand on the shore.</p>
      <ul class="list">
        {covers.map(({ name }, index) => (
          <LayerRow key={index} list="theme.covers" index={index} name={name} picked={index === picked} onPick={pick} />
        ))}
      </ul>
      <Field path={`${path}.paint.color`} label="Color" />
      <Field path={`${path}.opacity`} />
      <Field path={`${path}.blend`} />
    </Section>
  );
}
