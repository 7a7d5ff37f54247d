// Loaded into the site's server by the benchmark, to tell it what only that process can know.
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
