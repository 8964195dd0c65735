import { join } from "node:path";
import { executableSuffix, run, targetFolder } from "./shell.ts";
import { ensureToolchain } from "./toolchain.ts";

export const cliPath = (profile: "debug" | "release"): string =>
  join(targetFolder, profile, `hypso${executableSuffix}`);

/** Builds the `hypso` command and returns its path. HYPSO_COMMAND names one that is already built. */
export function buildCli(profile: "debug" | "release"): string {
  if (process.env.HYPSO_COMMAND) return process.env.HYPSO_COMMAND;
  ensureToolchain();
  run("cargo", ["build", "-q", "-p", "hypso-cli", ...(profile === "release" ? ["--release"] : [])]);
  return cliPath(profile);
}
