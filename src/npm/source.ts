// Where the engine's bytes come from.

/** The address of engine.wasm, its bytes, or the compiled module. In Node an address may be a path. */
export type Source = string | URL | BufferSource | WebAssembly.Module;

/** Every bundler follows an import, whereas each finds a file beside a module in its own way, if at all. */
async function embeddedBytes(): Promise<ArrayBuffer> {
  const text = atob((await import("./embedded.js")).embedded);
  const packed = new Uint8Array(text.length);
  for (let i = 0; i < text.length; ++i) packed[i] = text.charCodeAt(i);
  return new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

async function bytesAt(address: string): Promise<BufferSource> {
  const { process } = globalThis as { process?: { versions?: { node?: string } } };
  if (process?.versions?.node !== undefined && !/^(https?|data|blob):/i.test(address)) {
    // A name that is put together keeps bundlers from looking for the module.
    const name = ["node", "fs/promises"].join(":");
    const files = (await import(/* webpackIgnore: true */ /* @vite-ignore */ name)) as {
      readFile(path: string | URL): Promise<BufferSource>;
    };
    return files.readFile(address.startsWith("file:") ? new URL(address) : address);
  }
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} answered with status ${response.status}`);
  return response.arrayBuffer();
}

export async function compiled(source?: Source): Promise<WebAssembly.Module> {
  if (source === undefined) return WebAssembly.compile(await embeddedBytes());
  if (typeof source === "string" || source instanceof URL) return WebAssembly.compile(await bytesAt(source.toString()));
  return source instanceof WebAssembly.Module ? source : WebAssembly.compile(source);
}
