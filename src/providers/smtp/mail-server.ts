import { isIP } from 'node:net'
import nodemailer from 'nodemailer'
import { parseConnectionUrl } from 'nodemailer/lib/shared'
import { MINUTE_MS } from '@/lib/base/clock'
import { isLoopback } from '@/lib/base/origins'
import { blameFor, type Blame, type SmtpError } from './blame'

export type Envelope = {
  from: string | { name: string; address: string }
  to: string
  replyTo?: string
  subject: string
  html: string
  text: string
  messageId: string
  headers: Record<string, string>
  attachments: { filename: string; contentType: string; content: string | Buffer }[]
}

export type Failure = { blame: Blame; isFinal: boolean; error: string }

/** How long SMTP lets a server take to acknowledge a mail (RFC 5321, 4.5.3.2.6). */
const ACKNOWLEDGEMENT_MS = 10 * MINUTE_MS

const NO_TLS =
  'The password was not sent, because the mail server gave no encrypted connection. Use its smtps:// address, or a port with STARTTLS.'

/** The name to send in EHLO. SMTP requires brackets around an IP address. */
function greetingFor(hostname: string) {
  if (hostname.startsWith('[')) return `[IPv6:${hostname.slice(1)}`
  return isIP(hostname) ? `[${hostname}]` : hostname
}

/** Returns one SMTP connection, which is opened on first use and stays open until `close`. */
export function connectMailServer(url: string, siteHostname: string) {
  const given: Record<string, unknown> = parseConnectionUrl(url)
  // The `service` option replaces the host. With a `proxy`, loopback means the proxy's machine.
  // Neither is local.
  const isLocal = isLoopback(String(given.host)) && !given.service && !given.proxy
  const needsTls = Boolean(given.auth) && !isLocal
  const transport = nodemailer.createTransport({
    name: greetingFor(siteHostname),
    connectionTimeout: 10_000,
    greetingTimeout: 10_000,
    socketTimeout: ACKNOWLEDGEMENT_MS,
    ...given,
    ...(needsTls && { requireTLS: true, secured: false }),
    // A `url` parameter inside SMTP_URL would make Nodemailer ignore all these options.
    url: undefined,
    pool: true,
    maxConnections: 1,
    // Our own mail queue decides when to retry.
    maxRequeues: 0,
    disableFileAccess: true,
    disableUrlAccess: true,
  })

  function failure(error: Error & SmtpError): Failure {
    // Tokens are removed, because a spam filter's reply may quote a private link.
    const said = error.message.replace(/(token=|\/reset\/)\S+/g, '$1…').slice(0, 1000)
    return {
      blame: blameFor(error),
      isFinal: error.command === 'API' || Boolean(error.response?.startsWith('5')),
      error: needsTls && error.code === 'ETLS' ? `${NO_TLS} ${said}` : said,
    }
  }

  return {
    /** Resolves with undefined if the server accepted the mail. */
    send: ({ to, replyTo, ...mail }: Envelope): Promise<Failure | undefined> =>
      transport
        .sendMail({
          ...mail,
          to: { name: '', address: to },
          replyTo: replyTo && { name: '', address: replyTo },
        })
        .then(() => undefined, failure),
    close: () => transport.close(),
  }
}

export type MailConnection = ReturnType<typeof connectMailServer>
