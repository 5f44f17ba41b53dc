// Usage: node web/tools/serve.js [PORT]
// Serves the built page to this machine alone. Without a port, it takes 8080 or the next free one.
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';

const PAGE = new URL('../../build/site/index.html', import.meta.url);
const HOST = '127.0.0.1';

let port = Number(process.argv[2] ?? 8080);
const lastPort = process.argv[2] ? port : port + 20;

const server = createServer(async (request, response) => {
  const isPage = /^\/(index\.html)?(\?|$)/.test(request.url ?? '');
  const page = isPage && (await readFile(PAGE).catch(() => null));
  response.writeHead(page ? 200 : 404, {
    'Content-Type': `text/${page ? 'html' : 'plain'}; charset=utf-8`,
    'Cache-Control': 'no-cache',
  });
  response.end(page || 'Not found\n');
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
