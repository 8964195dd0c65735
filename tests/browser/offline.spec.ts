import { serveSite } from "../../scripts/site.ts";
import { EditorPage } from "./support/editor-page.ts";
import { expect, test } from "./support/fixtures.ts";

test("after one visit the editor opens and draws with its server gone", async ({ browser }) => {
  const site = await serveSite();
  const context = await browser.newContext({ baseURL: site.url, serviceWorkers: "allow" });
  try {
    const first = new EditorPage(await context.newPage());
    await first.open();
    const picture = await first.picture();
    await expect.poll(() => first.page.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(true);
    await first.page.close();
    await site.close();

    const later = new EditorPage(await context.newPage());
    await later.open();
    expect(await later.picture()).toBe(picture);
  } finally {
    await context.close();
    await site.close();
  }
});
