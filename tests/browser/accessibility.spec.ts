import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { PHONE } from "../../scripts/browsers.ts";
import { expect, test } from "./support/fixtures.ts";

async function violations(page: Page, within = "html"): Promise<string[]> {
  const results = await new AxeBuilder({ page }).include(within).setLegacyMode().analyze();
  return results.violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
}

async function violationsInEveryTab(page: Page): Promise<string[]> {
  const found = await violations(page);
  for (const tab of (await page.getByRole("tab").all()).slice(1)) {
    await tab.click();
    const folded = page.getByRole("tabpanel").getByRole("button", { expanded: false });
    while ((await folded.count()) > 0) await folded.first().click();
    found.push(...(await violations(page, "aside")));
  }
  return found;
}

test("axe finds no violation in any tab, unfolded, or in the dialogs", async ({ editor, page }) => {
  await editor.open();
  await editor.button("Tropical").click();
  await editor.settled();
  const found = await violationsInEveryTab(page);
  await page.getByRole("radio", { name: "Both" }).check();
  found.push(...(await violations(page, "main")));
  await page.getByRole("radio", { name: "2D" }).check();
  for (const opener of ["My maps", "Export", "?"]) {
    await (opener === "?" ? page.keyboard.press(opener) : editor.button(opener).click());
    await expect(page.getByRole("dialog")).toBeVisible();
    found.push(...(await violations(page, "dialog")));
    await page.keyboard.press("Escape");
  }
  expect(found).toEqual([]);
});

test("the keyboard moves between tabs, ? lists the shortcuts, and closing gives the focus back", async ({
  editor,
  page,
}) => {
  await editor.open();
  await page.getByRole("tab", { name: "World" }).press("ArrowRight");
  const land = page.getByRole("tab", { name: "Land" });
  await expect(land).toHaveAttribute("aria-selected", "true");
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog", { name: "Keyboard shortcuts" })).toContainText(/UndoCtrl\+Z/);
  await page.keyboard.press("Escape");
  await expect(land).toBeFocused();
});

test.describe("on a phone in the dark", () => {
  test.use({ ...PHONE, colorScheme: "dark" });

  test("axe finds no violation in a side view's tabs, and every tool is on screen", async ({ editor, page }) => {
    await editor.open("#preset=caverns");
    for (const tool of await page.getByRole("navigation").getByRole("button").all()) {
      await expect(tool).toBeInViewport({ ratio: 0.99 });
    }
    expect(await violationsInEveryTab(page)).toEqual([]);
  });
});
