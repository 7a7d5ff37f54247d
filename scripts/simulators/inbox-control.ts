import { once } from 'node:events'
import http from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'
import type { MailServer } from './mail-server'

/** Lets tests in other processes call the mail server: `POST /name`, with the arguments as JSON. */
export async function startInboxControl({ url, ...commands }: MailServer, port = 0) {
  const server = http.createServer(async (request, response) => {
    try {
      const command = commands[request.url?.slice(1) as keyof typeof commands]
      const result: unknown = await Reflect.apply(command, null, (await json(request)) as unknown[])
      response.end(JSON.stringify(result ?? null))
    } catch (error) {
      response.writeHead(500).end(String(error))
    }
  })
  await once(server.listen(port, '127.0.0.1'), 'listening')
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    stop: () => server.close().closeAllConnections(),
  }
}
