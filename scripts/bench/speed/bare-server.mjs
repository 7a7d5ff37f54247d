// Sends one file's bytes for every request, and does nothing else.
import fs from 'node:fs'
import http from 'node:http'

const [port, file = ''] = process.argv.slice(2)
const body = fs.readFileSync(file)

http
  .createServer((_, response) =>
    response.writeHead(200, { 'Content-Length': body.length }).end(body),
  )
  .listen(Number(port), '127.0.0.1')
