import { defineConfig } from "vite";
import { sourceAliases } from "../scripts/aliases.js";

export default defineConfig({
  base: "./",
  logLevel: "warn",
  resolve: { alias: sourceAliases },
  build: {
    outDir: "../dist/viewer",
    assetsDir: "",
    emptyOutDir: true,
    license: { fileName: "licenses.md" },
    // lottie-web has an eval for expressions, which the viewer switches off and its content security policy forbids.
    rolldownOptions: { checks: { eval: false } },
    reportCompressedSize: false,
    // The page comes from the same machine, so the size of three.js in one piece costs nothing.
    chunkSizeWarningLimit: 1500,
  },
});
