// engine.wasm, in gzip and then base64. complete.mjs fills it in.
export const embedded = "" as string;
