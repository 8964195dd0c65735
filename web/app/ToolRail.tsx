import { IconButton } from "../controls/Button.tsx";
import { tools } from "../state/registry.ts";
import { activeTool, pickTool } from "../state/workspace.ts";
import { keyLabel } from "./shortcuts.ts";

/** Tools whose orders share a hundred form a group. */
const groupOf = (order = 50) => Math.floor(order / 100);

export function ToolRail() {
  return (
    <nav class="rail" aria-label="Tools">
      {tools.current.map(({ id, label, icon, key, order }, index, all) => (
        <IconButton
          key={id}
          icon={icon}
          label={label}
          title={key ? `${label} (${keyLabel(key)})` : label}
          class={index > 0 && groupOf(order) !== groupOf(all[index - 1]?.order) ? "starts-group" : ""}
          pressed={id === activeTool.value?.id}
          onClick={() => pickTool(id)}
        />
      ))}
    </nav>
  );
}
