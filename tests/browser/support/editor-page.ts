import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import type { Locator, Page } from "@playwright/test";
import { settled } from "../../../scripts/browsers.ts";

/** The editor as a user meets it. */
export class EditorPage {
  readonly map: Locator;

  constructor(readonly page: Page) {
    this.map = page.getByLabel("Map", { exact: true });
  }

  /** Opens a link's fragment and waits for the finished picture. `classic` is the quickest preset. */
  async open(fragment = "#preset=classic&seed=9"): Promise<void> {
    await this.page.goto(`./${fragment}`);
    await this.settled();
  }

  settled(): Promise<void> {
    return settled(this.page);
  }

  button(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  async openTab(name: string): Promise<void> {
    await this.page.getByRole("tab", { name, exact: true }).click();
  }

  /** The address bar's fragment, once it has caught up with the map. */
  async link(): Promise<string> {
    await this.page.locator("html:not([data-address-pending])").waitFor({ state: "attached" });
    return this.page.evaluate(() => location.hash);
  }

  /** A hash of the finished picture on screen, without cursors or other overlays. */
  async picture(): Promise<string> {
    await this.settled();
    const canvas = this.map.locator("canvas").first();
    const data = await canvas.evaluate((element: HTMLCanvasElement) => element.toDataURL());
    return createHash("sha256").update(data).digest("hex");
  }

  /** Does something that starts a download, and returns the file. */
  async download(action: () => Promise<unknown>): Promise<{ name: string; bytes: Buffer }> {
    const [download] = await Promise.all([this.page.waitForEvent("download", { timeout: 120_000 }), action()]);
    return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
  }

  async drop(name: string, contents: Buffer | string): Promise<void> {
    const base64 = Buffer.from(contents).toString("base64");
    await this.map.evaluate(
      (target, file) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([Uint8Array.from(atob(file.base64), (c) => c.charCodeAt(0))], file.name));
        target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
      },
      { name, base64 },
    );
  }

  async paste(text: string): Promise<void> {
    await this.page.evaluate((pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", pasted);
      const event = new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true });
      (document.activeElement ?? document.body).dispatchEvent(event);
    }, text);
  }
}
