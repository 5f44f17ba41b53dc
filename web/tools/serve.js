// Usage: node web/tools/serve.js [PORT]
// Serves the built page to this machine alone. Without a port, it takes 8080 or the next free one.
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';

const SITE = new URL('../../build/site/', import.meta.url);
/** @type {Record<string, string | undefined>} */
const TYPES = {
  html: 'text/html; charset=utf-8',
  js: 'text/javascript',
  png: 'image/png',
  webmanifest: 'application/manifest+json',
};
const HOST = '127.0.0.1';

let port = Number(process.argv[2] ?? 8080);
const lastPort = process.argv[2] ? port : port + 20;

const server = createServer(async (request, response) => {
  const found = /^\/([\w-]+\.(\w+))?(\?|$)/.exec(request.url ?? '');
  const [, name = 'index.html', extension = 'html'] = found ?? [];
  const file = found && (await readFile(new URL(name, SITE)).catch(() => null));
  response.writeHead(file ? 200 : 404, {
    'Content-Type': (file && TYPES[extension]) || 'text/plain',
    'Cache-Control': 'no-cache',
  });
  response.end(file || 'Not found\n');
});

server.on('listening', () =>
  console.log(`The page is at http://localhost:${port}/ (Ctrl-C stops)`),
);
server.on('error', (/** @type {NodeJS.ErrnoException} */ error) => {
  if (error.code === 'EADDRINUSE' && port < lastPort) {
    server.listen(++port, HOST);
  } else {
    console.error(`Cannot serve the page: ${error.message}`);
    process.exitCode = 1;
  }
});
server.listen(port, HOST);
