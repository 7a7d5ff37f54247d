import nodemailer from 'nodemailer'

export type Envelope = {
  from: string | { name: string; address: string }
  to: string
  replyTo?: string
  subject: string
  html: string
  text: string
  messageId: string
  headers: Record<string, string>
  attachments: { filename: string; contentType: string; content: string }[]
}

export type Delivery =
  | { outcome: 'sent' }
  /** `rejected` and `deferred` are about this message; `unreachable` is about the server or our login. */
  | { outcome: 'rejected' | 'deferred' | 'unreachable'; error: string }

function failure(error: Error & { responseCode?: number; command?: string }): Delivery {
  const { responseCode = 0, command, message } = error
  const aboutMessage =
    (command === 'RCPT TO' || command === 'DATA') &&
    responseCode >= 400 &&
    ![421, 530].includes(responseCode)
  if (!aboutMessage) return { outcome: 'unreachable', error: message }
  return { outcome: responseCode >= 500 ? 'rejected' : 'deferred', error: message }
}

/** One connection, opened when first needed and kept until `close`. */
export function connectMailServer(url: string) {
  const transport = nodemailer.createTransport({
    url,
    pool: true,
    maxConnections: 1,
    // Our own queue decides when to try again.
    maxRequeues: 0,
    connectionTimeout: 10_000,
    greetingTimeout: 10_000,
    socketTimeout: 60_000,
    disableFileAccess: true,
    disableUrlAccess: true,
  })
  return {
    send: ({ to, replyTo, ...mail }: Envelope): Promise<Delivery> =>
      transport
        .sendMail({
          ...mail,
          to: { name: '', address: to },
          replyTo: replyTo && { name: '', address: replyTo },
        })
        .then(() => ({ outcome: 'sent' }), failure),
    close: () => transport.close(),
  }
}
