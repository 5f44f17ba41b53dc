import start from 'embedded:glue';

/**
 * @param {WebAssembly.Module} module
 * @returns {Promise<import('./bindings.js').Bindings>}
 */
export function instantiateCore(module) {
  return new Promise((resolve, reject) => {
    start({
      instantiateWasm(imports, receive) {
        WebAssembly.instantiate(module, imports)
          .then((instance) => receive(instance, module))
          .catch(reject);
        return {};
      },
    }).then(resolve, reject);
  });
}
