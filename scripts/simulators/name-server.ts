import dgram from 'node:dgram'
import { once } from 'node:events'
import { decode, encode, RECURSION_AVAILABLE, type Answer } from 'dns-packet'

type Records = { MX?: string; A?: string; AAAA?: string } | 'silent' | 'failing'

const [SERVER_FAILURE, NO_SUCH_NAME] = [2, 3]
const takesMail = { MX: 'mail.example.org' }

/** Each entry also answers for the names under it. No other name exists. */
const zones: Record<string, Records> = {
  'example.com': takesMail,
  'example.org': takesMail,
  'gmail.com': takesMail,
  'ipv4-only.test': { A: '192.0.2.1' },
  'ipv6-only.test': { AAAA: '2001:db8::1' },
  'null-mx.test': { MX: '.', A: '192.0.2.1' },
  'no-records.test': {},
  'silent.test': 'silent',
  'failing.test': 'failing',
}

function answersFor(name: string, type: string, records: Exclude<Records, string>): Answer[] {
  if (type === 'MX' && records.MX)
    return [{ name, type, data: { preference: 0, exchange: records.MX } }]
  if ((type === 'A' || type === 'AAAA') && records[type])
    return [{ name, type, data: records[type] }]
  return []
}

/** A DNS server on loopback. It answers from the table above and never forwards a query. */
export async function startNameServer(port = 0) {
  const socket = dgram.createSocket('udp4', (query, peer) => {
    const { id, questions = [] } = decode(query)
    const { name = '', type = '' } = questions[0] ?? {}
    const [, records] =
      Object.entries(zones).find(([zone]) => `.${name.toLowerCase()}`.endsWith(`.${zone}`)) ?? []
    if (records === 'silent') return
    const code = records === 'failing' ? SERVER_FAILURE : records ? 0 : NO_SUCH_NAME
    const answers = typeof records === 'object' ? answersFor(name, type, records) : []
    const flags = RECURSION_AVAILABLE | code
    socket.send(
      encode({ id, type: 'response', flags, questions, answers }),
      peer.port,
      peer.address,
    )
  })
  await once(socket.bind(port, '127.0.0.1'), 'listening')
  return { address: `127.0.0.1:${socket.address().port}`, stop: () => socket.close() }
}
