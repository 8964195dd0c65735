// The Export button, and the progress of an export under the map.
import { Download } from "lucide-preact";
import { Button } from "../controls/Button.tsx";
import { parts, shortcuts } from "../state/registry.ts";
import { openDialog } from "../state/workspace.ts";
import { ExportDialog } from "./ExportDialog.tsx";
import "./export.css";
import { running } from "./running.ts";

const showDialog = () => openDialog(<ExportDialog />);

function ExportButton() {
  return (
    <Button icon={Download} look="primary" onClick={showDialog}>
      Export
    </Button>
  );
}

function ExportProgress() {
  if (!running.value) return null;
  const { progress, cancel } = running.value;
  return (
    <div class="banner export-progress">
      <span>{progress === undefined ? "Preparing…" : `Exporting ${Math.floor(progress * 100)}%`}</span>
      <progress aria-label="Export progress" value={progress ?? 0} />
      <Button onClick={cancel}>Cancel</Button>
    </div>
  );
}

parts.add({ place: "header", order: 90, Content: ExportButton });
parts.add({ place: "stage", Content: ExportProgress });
shortcuts.add({ group: "Files", label: "Export", keys: ["Mod+e"], run: showDialog });
