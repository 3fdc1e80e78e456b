import { defineConfig } from "vite";
import { sourceAliases } from "../scripts/aliases.js";

/** Runs the rollback example's server in this process, on the same port, from when a page first asks for it. */
const duelServer = {
  name: "duel-server",
  configureServer(vite) {
    vite.httpServer.on("upgrade", async (request, socket, head) => {
      if (request.url !== "/rollback/duel") return;
      // The page may be closed while the server's code loads.
      socket.on("error", () => socket.destroy());
      (await vite.ssrLoadModule("/rollback/server.js")).accept(request, socket, head);
    });
  },
};

// The aliases let an edit to src/ show at once. A project that has installed the package needs none.
export default defineConfig({
  appType: "mpa",
  plugins: [duelServer],
  resolve: { alias: sourceAliases },
  server: { host: "127.0.0.1" },
});
