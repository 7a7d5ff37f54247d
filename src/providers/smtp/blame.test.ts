import { expect, test } from 'vitest'
import { blameFor } from './blame'

test.each([
  ['account', 'CONN', '554 5.7.1 Client host blocked using a blocklist'],
  ['account', 'AUTH PLAIN', '535 5.7.8 Username and Password not accepted'],
  ['account', 'MAIL FROM', '553 5.7.1 Sender address rejected'],
  ['account', 'RCPT TO', '530 5.7.0 Must issue a STARTTLS command first'],
  ['account', 'RCPT TO', '553 5.1.8 Domain of sender address does not exist'],
  ['account', 'RCPT TO', '421 Too many connections'],
  ['account', 'DATA', '550-5.4.5 Daily user sending limit exceeded\n550 5.4.5 See our help'],
  ['account', 'DATA', '452 4.3.1 Insufficient system storage'],
  ['unknown', 'RCPT TO', '554 5.7.1 Relay access denied'],
  ['unknown', 'RCPT TO', '454 4.7.1 Relay access denied'],
  ['unknown', 'RCPT TO', '553 5.7.1 Sender address rejected'],
  ['unknown', 'RCPT TO', '550 5.1.0 Sender rejected'],
  ['unknown', 'RCPT TO', '550 relay not permitted'],
  ['unknown', 'RCPT TO', '550 Kontingent erschöpft'],
  ['unknown', 'DATA', '554 5.2.2 The sender’s mailbox is full'],
  ['unknown', 'DATA', '554 Message rejected: Email address is not verified'],
  ['message', 'RCPT TO', '550 5.1.1 User unknown in relay recipient table'],
  ['message', 'RCPT TO', '452 4.2.2 Over quota'],
  ['message', 'RCPT TO', '550 No such mailbox'],
  ['message', 'RCPT TO', '451 Try again later'],
  ['message', 'MAIL FROM', '552 5.3.4 Message too big'],
  ['message', 'DATA', '554 5.6.0 Malformed content'],
])('the blame is %s at %s for %s', (blame, command, response) => {
  expect(blameFor({ command, response })).toBe(blame)
})

test.each([
  ['account', 'ETLS', 'STARTTLS'],
  ['account', 'EAUTH', 'API'],
  ['unknown', 'ESOCKET', 'CONN'],
  ['message', 'EENVELOPE', 'API'],
])('without a reply the blame is %s for %s at %s', (blame, code, command) => {
  expect(blameFor({ code, command })).toBe(blame)
})
