import { CircleStop, Grid2x2, Maximize, Minus, Play, Plus } from "lucide-preact";
import { Button, IconButton } from "../controls/Button.tsx";
import { Select } from "../controls/choices.tsx";
import { Parts } from "../controls/Parts.tsx";
import { map } from "../state/editor.ts";
import { camera, fitMap, layout, pickedView, wantsTiled, zoomBy, zoomIn, zoomOut } from "../state/view.ts";
import { pressing } from "../state/workspace.ts";
import { Readout } from "../view/Readout.tsx";
import { view, views } from "../view/views.ts";
import { busy, pause, solving } from "../workers/pool.ts";

function toggleTiled(): void {
  wantsTiled.value = !wantsTiled.value;
  fitMap();
  if (wantsTiled.value) zoomBy(0.5);
}

/** Fades in only when work takes a while, and never under a brush. */
function Progress() {
  if (pressing.value || !busy.value) return null;
  return (
    <div class="working">
      <progress aria-label="Drawing" max={1} value={solving.value ?? 1} />
      <IconButton icon={CircleStop} label="Stop drawing" onClick={() => (pause.value = "Drawing is paused.")} />
    </div>
  );
}

function Zoom() {
  const { zoom } = camera.value;
  return (
    <div class="zoom">
      <IconButton icon={Minus} label="Zoom out" onClick={zoomOut} />
      <span>{zoom < 10 ? `${Math.round(zoom * 100)}%` : `${Math.round(zoom)}×`}</span>
      <IconButton icon={Plus} label="Zoom in" onClick={zoomIn} />
      <IconButton icon={Maximize} class="fit" label="Fit to window" onClick={fitMap} />
    </div>
  );
}

export function StatusBar() {
  const flat = layout.value !== "3d";
  return (
    <div class="status-bar">
      {flat && views.value.length > 1 && (
        <Select label="View" value={view.value} choices={views.value} onChange={(next) => (pickedView.value = next)} />
      )}
      {flat && map.value.world.wrap && (
        <IconButton icon={Grid2x2} label="Tiled preview" pressed={wantsTiled.value} onClick={toggleTiled} />
      )}
      <Readout />
      <Progress />
      <Parts place="status" />
      {flat && <Zoom />}
    </div>
  );
}

export function PauseBanner() {
  if (pause.value === undefined) return null;
  return (
    <div class="banner">
      <p role="alert">{pause.value}</p>
      <Button icon={Play} look="primary" onClick={() => (pause.value = undefined)}>
        Resume
      </Button>
    </div>
  );
}
