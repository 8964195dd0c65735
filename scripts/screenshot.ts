import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { chromiumOptions, DESKTOP, PHONE, settled } from "./browsers.ts";
import { CommandError } from "./shell.ts";
import { serveSite } from "./site.ts";

const USAGE = "npm run screenshot -- FILE.png [#LINK] [--phone] [--dark] [--click NAME]…";

/** Photographs the built site, after clicking any buttons or tabs that are named. */
export async function screenshot(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { phone: { type: "boolean" }, dark: { type: "boolean" }, click: { type: "string", multiple: true } },
  });
  const [path, link = ""] = positionals;
  if (!path) throw new CommandError(`usage: ${USAGE}`);

  const site = await serveSite();
  const browser = await chromium.launch(chromiumOptions);
  try {
    const page = await browser.newPage({
      ...(values.phone ? PHONE : DESKTOP),
      colorScheme: values.dark ? "dark" : "light",
    });
    page.on("pageerror", (error) => console.error(error));
    page.on("console", (message) => console.log(`${message.type()}: ${message.text()}`));
    await page.goto(site.url + link);
    await settled(page);
    for (const name of values.click ?? []) {
      const named = { name, exact: true };
      await page.getByRole("button", named).or(page.getByRole("tab", named)).first().click();
      await settled(page);
    }
    await page.screenshot({ path, animations: "disabled" });
  } finally {
    await browser.close();
    await site.close();
  }
}
