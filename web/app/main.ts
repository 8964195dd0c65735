import "../styles/index.css";
import { canRunEngine, loadEngine } from "../engine/load.ts";

const startup = document.getElementById("startup");

function say(text: string, state: string): void {
  startup?.replaceChildren(text);
  startup?.setAttribute("class", state);
}

async function main(): Promise<void> {
  if (!canRunEngine()) {
    return say(
      "Hypso needs WebAssembly with SIMD, which this browser lacks or has turned off. A current Chrome, Edge, Firefox or Safari will run it.",
      "failed",
    );
  }
  say("Loading Hypso…", "loading");
  await loadEngine();
  // The rest of the page calls the engine as its modules load.
  const { start } = await import("./start.tsx");
  await start();
}

main().catch((error) => {
  say(`Hypso could not start: ${error instanceof Error ? error.message : error}. Try reloading the page.`, "failed");
  console.error(error);
});
