/** Runs in the page: opens each link, presses Download, and hashes the file that would be saved. */
export async function downloadHashes(links: string[]): Promise<string[]> {
  async function until<Found>(find: () => Found | null | undefined | false): Promise<Found> {
    for (;;) {
      const found = find();
      if (found) return found;
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  }
  const button = (name: string) =>
    until(() => [...document.querySelectorAll("button")].find((each) => each.textContent === name && !each.disabled));
  const saved: Blob[] = [];
  URL.createObjectURL = (blob: Blob) => String(saved.push(blob));
  HTMLAnchorElement.prototype.click = () => undefined;

  const hashes: string[] = [];
  for (const link of links) {
    await button("Export");
    if (location.hash !== link) {
      await until(() => !("addressPending" in document.documentElement.dataset));
      location.hash = link;
      await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
    }
    await until(() => document.querySelector('[aria-label="Map"][aria-busy="false"]'));
    (await button("Export")).click();
    (await button("Download")).click();
    const digest = await crypto.subtle.digest("SHA-256", await (await until(() => saved.pop())).arrayBuffer());
    hashes.push(Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join(""));
  }
  return hashes;
}
