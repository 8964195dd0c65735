import { ArrowDown, ArrowUp, Copy, Eye, EyeOff, Trash2 } from "lucide-preact";
import { schemaAt, valueAt } from "../engine/schema.ts";
import { edit, map, set } from "../state/editor.ts";
import { IconButton } from "./Button.tsx";

interface LayerRowProps {
  /** The path of a list whose items have `visible`. */
  list: string;
  index: number;
  name: string;
  picked: boolean;
  onPick(index: number): void;
}

/** One row of a `list`. While picked, it offers to move, copy and delete its item. */
export function LayerRow({ list, index, name, picked, onPick }: LayerRowProps) {
  const items = valueAt(map.value, list) as { visible: boolean }[];
  const visible = items[index]?.visible;
  const full = items.length >= (schemaAt(list).maxItems ?? Infinity);
  const move = (to: number) => edit({ op: "move", path: list, from: index, to }) && onPick(to);
  const duplicate = () => edit({ op: "duplicate", path: list, index }) && onPick(index + 1);
  return (
    <li class={picked ? "list-row picked" : "list-row"}>
      <IconButton
        icon={visible ? Eye : EyeOff}
        label={`${visible ? "Hide" : "Show"} ${name}`}
        onClick={() => set(`${list}.${index}.visible`, !visible)}
      />
      <button type="button" class="list-name" aria-pressed={picked} onClick={() => onPick(index)}>
        {name}
      </button>
      {picked && (
        <>
          <IconButton icon={ArrowUp} label="Move up" disabled={index === 0} onClick={() => move(index - 1)} />
          <IconButton
            icon={ArrowDown}
            label="Move down"
            disabled={index === items.length - 1}
            onClick={() => move(index + 1)}
          />
          <IconButton icon={Copy} label="Duplicate" disabled={full} onClick={duplicate} />
          <IconButton icon={Trash2} label="Delete" onClick={() => edit({ op: "remove", path: list, index })} />
        </>
      )}
    </li>
  );
}
