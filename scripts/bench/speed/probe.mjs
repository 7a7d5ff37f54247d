// The benchmark loads this into the site's server process, to read that process's memory use over
// HTTP.
import http from 'node:http'
import { isMainThread } from 'node:worker_threads'

if (isMainThread && process.argv[1]?.endsWith('serve.mjs')) {
  http
    .createServer((_, response) => {
      globalThis.gc?.()
      const { rss, heapUsed } = process.memoryUsage()
      response.end(JSON.stringify({ rss, heapUsed, peak: process.resourceUsage().maxRSS * 1024 }))
    })
    .listen(Number(process.env.PROBE_PORT), '127.0.0.1')
    .unref()
}
