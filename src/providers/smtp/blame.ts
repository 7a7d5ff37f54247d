/**
 * What caused a failure. `message` means this mail or its recipient. `account` means our account or
 * the server, so every mail would fail in the same way. `unknown` could be either: for example, one
 * code is used both for "relay access denied" and for a blocked recipient.
 */
export type Blame = 'message' | 'account' | 'unknown'

export type SmtpError = { code?: string; command?: string; response?: string }

/**
 * The service is closing, or requires authentication, stronger authentication or encryption (RFC
 * 5321 and 4954).
 */
const ACCOUNT_REPLIES = [421, 432, 530, 534, 535, 538]

// The patterns below match enhanced status codes (RFC 3463) without their first digit, which only
// says whether the failure is temporary or permanent.
/**
 * Problems with the sender's address, the mail system, congestion (also used for quotas) or
 * authentication.
 */
const ACCOUNT_STATUS = /^(1\.[78]|3\.[0-35]|4\.5|7\.([89]|1[0-4]))$/
/** Problems with the message's size or content. */
const MESSAGE_STATUS = /^(3\.4|2\.3|6\.\d+)$/
/**
 * Problems with the recipient's address, mailbox or route. These count only in reply to RCPT TO:
 * later, some servers use them for the sender.
 */
const RECIPIENT_STATUS = /^(1\.([1-6]|10)|2\.[0-2]|4\.4)$/

// These words are used only if the server gives no status code, and only to choose between
// `message` and `unknown`.
const NAMES_RECIPIENT = /mailbox|recipient|user|address/i
const NAMES_SENDER = /sender|relay|auth|limit|quota|exceed|block|list|suspend/i

function blameWithoutStatus(reply: number, command: string, response: string): Blame {
  if (NAMES_SENDER.test(response)) return 'unknown'
  if (command === 'DATA') return reply === 552 ? 'message' : 'unknown'
  return reply < 500 || NAMES_RECIPIENT.test(response) ? 'message' : 'unknown'
}

export function blameFor({ code, command = '', response = '' }: SmtpError): Blame {
  const [, digits, status] = /^(\d{3})(?:[ -]#?[45]\.(\d+\.\d+))?/.exec(response) ?? []
  if (!digits) {
    if (command === 'API' && code !== 'EAUTH' && code !== 'ECONNECTION') return 'message'
    // A dropped connection is `unknown`, because this one mail may have made the server fail.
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
