// Modules that web/tools/bundle.js makes up from the build.

declare module 'embedded:wasm' {
  /** core.wasm, packed with xz. */
  const base64: string;
  export default base64;
}

declare module 'embedded:worker' {
  /** worker/main.js, bundled. */
  const script: string;
  export default script;
}

declare module 'embedded:glue' {
  export default function start(options: {
    instantiateWasm(
      imports: WebAssembly.Imports,
      receive: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
    ): object;
  }): Promise<import('./bindings.js').Bindings>;
}
