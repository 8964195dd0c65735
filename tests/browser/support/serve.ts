import { serveSite } from "../../../scripts/site.ts";

export default async function serve(): Promise<() => Promise<void>> {
  const site = await serveSite();
  process.env.HYPSO_URL = site.url;
  return site.close;
}
