// The studio under test, with everything that it writes in one temporary folder.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";

const program = process.env.DOBBLE_MAKER;

export const onPath = (name) => execFileSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).trim();

export function makeHost() {
  const folder = mkdtempSync(join(tmpdir(), "studio-"));
  // Whatever models this computer has are out of sight.
  const env = { ...process.env, XDG_DATA_HOME: join(folder, "data"), DOBBLE_MAKER_MODELS: "" };
  let [server, port] = [undefined, "0"];

  const host = {
    folder,

    /** Resolves to its address, which is the same after a restart. */
    async start() {
      const stdio = ["ignore", "pipe", "ignore"];
      server = spawn(program, ["studio", "--port", port, "--no-open"], { env, stdio });
      const [line] = await once(server.stdout, "data");
      const address = new URL(String(line).match(/http:\S+/)[0]);
      port = address.port;
      return address.href;
    },

    async stop() {
      if (server?.kill()) await once(server, "exit");
    },

    async close() {
      await host.stop();
      rmSync(folder, { recursive: true });
    },

    unpack(zip, name) {
      for (const [path, bytes] of Object.entries(unzipSync(readFileSync(zip)))) {
        mkdirSync(dirname(join(folder, name, path)), { recursive: true });
        writeFileSync(join(folder, name, path), bytes);
      }
      return join(folder, name);
    },

    /** Runs the command line, and throws unless it succeeds. */
    run: (cwd, ...words) => execFileSync(program, words, { cwd, env, encoding: "utf8", stdio: "pipe" }),
  };
  return host;
}
