/**
 * Whom a failure is about. `message` is this mail or its recipient, and `account` is our account or
 * the server, so that every mail would fare the same. `unknown` can be either: one code serves for
 * "relay access denied" and for a blocked recipient.
 */
export type Blame = 'message' | 'account' | 'unknown'

export type SmtpError = { code?: string; command?: string; response?: string }

/** The service is closing, or wants a (better) sign-in or encryption. RFC 5321 and 4954. */
const ACCOUNT_REPLIES = [421, 432, 530, 534, 535, 538]

// Enhanced status codes (RFC 3463) without their first digit, which only says "for now" or "for good".
/** The sender's address; the mail system; congestion, which stands for quotas; the sign-in. */
const ACCOUNT_STATUS = /^(1\.[78]|3\.[0-35]|4\.5|7\.([89]|1[0-4]))$/
/** The size or the content. */
const MESSAGE_STATUS = /^(3\.4|2\.3|6\.\d+)$/
/** The address; the mailbox; no route to it. After the recipient's step, some servers mean the sender's. */
const RECIPIENT_STATUS = /^(1\.([1-6]|10)|2\.[0-2]|4\.4)$/

// Only for a server that gives no status code, and only to choose between `message` and `unknown`.
const NAMES_RECIPIENT = /mailbox|recipient|user|address/i
const NAMES_US = /sender|relay|auth|limit|quota|exceed|block|list|suspend/i

function blameWithoutStatus(reply: number, command: string, response: string): Blame {
  if (NAMES_US.test(response)) return 'unknown'
  if (command === 'DATA') return reply === 552 ? 'message' : 'unknown'
  return reply < 500 || NAMES_RECIPIENT.test(response) ? 'message' : 'unknown'
}

export function blameFor({ code, command = '', response = '' }: SmtpError): Blame {
  const [, digits, status] = /^(\d{3})(?:[ -]#?[45]\.(\d+\.\d+))?/.exec(response) ?? []
  if (!digits) {
    if (command === 'API' && code !== 'EAUTH' && code !== 'ECONNECTION') return 'message'
    // A line that fails can also be a server that chokes on this one mail.
    return code === 'EAUTH' || code === 'ETLS' ? 'account' : 'unknown'
  }
  const reply = Number(digits)
  if (ACCOUNT_REPLIES.includes(reply)) return 'account'
  if (status && MESSAGE_STATUS.test(status)) return 'message'
  if (command !== 'RCPT TO' && command !== 'DATA') return 'account'
  if (!status) return blameWithoutStatus(reply, command, response)
  if (ACCOUNT_STATUS.test(status)) return 'account'
  return command === 'RCPT TO' && RECIPIENT_STATUS.test(status) ? 'message' : 'unknown'
}
