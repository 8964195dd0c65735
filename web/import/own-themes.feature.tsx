// The theme tab's ways to keep colors and take them elsewhere.
import { ClipboardPaste, Copy, FileUp, Plus, Trash2 } from "lucide-preact";
import { Button, IconButton } from "../controls/Button.tsx";
import { copyText } from "../controls/clipboard.tsx";
import { TextBox } from "../controls/inputs.tsx";
import { Section } from "../controls/Section.tsx";
import { rampImage, writeColors } from "../engine/generated/hypso_wasm.js";
import { map, set } from "../state/editor.ts";
import { openText, pickFiles } from "../state/files.ts";
import { notify } from "../state/notices.ts";
import { parts } from "../state/registry.ts";
import { download, fileStem } from "../storage/download.ts";
import { deleteTheme, keepOpenTheme, type OwnTheme, openThemeName, ownThemes, renameTheme } from "./own-themes.ts";

const STRIP_WIDTH = 128;

const FILES = [
  { form: "json", label: "JSON", ending: "theme.json", title: "The whole theme, with water, grain and covers" },
  { form: "list", label: "Typed list", ending: "txt", title: "The land colors as {0:(82, 210, 106), …}" },
  { form: "gdaldem", label: "gdaldem", ending: "gdaldem.txt", title: "The land colors for gdaldem color-relief" },
] as const;

const openThemeAs = (form: (typeof FILES)[number]["form"]) =>
  writeColors(form, openThemeName(), JSON.stringify(map.peek().theme));

function OwnThemeRow({ own }: { own: OwnTheme }) {
  const inUse = JSON.stringify(own.theme) === JSON.stringify(map.value.theme);
  function drawStrip(canvas: HTMLCanvasElement | null): void {
    const { stops, interpolation } = own.theme;
    canvas?.getContext("2d")?.putImageData(rampImage(JSON.stringify({ stops, interpolation }), STRIP_WIDTH), 0, 0);
  }
  return (
    <li class={inUse ? "list-row own-theme picked" : "list-row own-theme"}>
      <button type="button" aria-label={`Use ${own.name}`} aria-pressed={inUse} onClick={() => set("theme", own.theme)}>
        <canvas ref={drawStrip} width={STRIP_WIDTH} height={1} />
      </button>
      <TextBox label="Theme name" class="grow" value={own.name} onChange={(name) => renameTheme(own, name)} />
      <IconButton icon={Trash2} label={`Delete ${own.name}`} onClick={() => deleteTheme(own)} />
    </li>
  );
}

function OwnThemes() {
  const keep = (
    <Button icon={Plus} look="quiet" class="link" onClick={keepOpenTheme}>
      Keep this theme
    </Button>
  );
  return (
    <Section title="My themes" actions={keep}>
      {ownThemes.value.length === 0 ? (
        <p class="help">Themes that you keep stay in this browser, for use on any map.</p>
      ) : (
        <ul class="list">
          {ownThemes.value.map((own) => (
            <OwnThemeRow key={own.id} own={own} />
          ))}
        </ul>
      )}
    </Section>
  );
}

function ThemeFiles() {
  const open = (
    <Button
      icon={FileUp}
      look="quiet"
      class="link"
      title="A theme, or a GIMP, GMT, gdaldem or QGIS ramp"
      onClick={pickFiles}
    >
      Open a ramp
    </Button>
  );
  return (
    <Section title="Save this theme as" actions={open}>
      <div class="row">
        {FILES.map(({ form, label, ending, title }) => (
          <Button
            key={form}
            class="grow"
            title={title}
            onClick={() => download(new Blob([openThemeAs(form)]), `${fileStem(openThemeName())}.${ending}`)}
          >
            {label}
          </Button>
        ))}
      </div>
    </Section>
  );
}

/** A touch screen has no Ctrl+V. */
function paste(): void {
  Promise.resolve()
    .then(() => navigator.clipboard.readText())
    .then(openText, () => notify("The browser didn't allow pasting. Paste into the color's box instead."));
}

function CopyAndPaste() {
  const copy = () => copyText(openThemeAs("list"), "The land colors were copied as a list.");
  return (
    <span class="row">
      <Button icon={Copy} look="quiet" class="link" onClick={copy}>
        Copy as list
      </Button>
      <Button icon={ClipboardPaste} look="quiet" class="link" onClick={paste}>
        Paste
      </Button>
    </span>
  );
}

parts.add({ place: "land-colors", Content: CopyAndPaste });
parts.add({ place: "theme", order: 10, Content: OwnThemes });
parts.add({ place: "theme", order: 20, Content: ThemeFiles });
