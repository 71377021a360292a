import { defineConfig } from "vite";

export default defineConfig({
  // The content security policy allows no inline file.
  build: { assetsInlineLimit: 0, modulePreload: { polyfill: false } },
  // `npm run dev` asks a running `kinrow serve`. The Host is kept, because it must match the Origin.
  server: { proxy: { "/api": { target: "http://127.0.0.1:5467", changeOrigin: false } } },
});
