import { LRUCache } from 'lru-cache'
import mailchecker from 'mailchecker'
import { emailProblem, normaliseEmail } from '@/lib/base/email-address'
import { env } from '@/lib/env'
import { lookUpMailDomain, type MailDomain } from '@/providers/dns/mail-domain'
import { checkResult, type AddressCheck } from './result'
import { suggestAddress } from './suggest'

const domains = new LRUCache<string, MailDomain>({
  max: 10_000,
  ttl: 10 * 60_000,
  ignoreFetchAbort: true,
  fetchMethod: async (domain, _stale, { options }) => {
    const answer = await lookUpMailDomain(domain, env().DNS_SERVERS)
    if (answer === 'unknown') options.ttl = 10_000
    return answer
  },
})

const isDisposable = (domain: string) =>
  domain.split('.').some((_, at, labels) => mailchecker.blacklist().has(labels.slice(at).join('.')))

async function checkDomain(domain: string): Promise<AddressCheck> {
  if (isDisposable(domain)) return checkResult('disposable')
  const answer = await domains.fetch(domain)
  if (answer === 'refuses-mail') return checkResult('invalid', 'This domain does not receive email')
  return checkResult(answer === 'accepts-mail' ? 'valid' : 'unknown')
}

/** Checks an address's format and its domain. It cannot know whether the mailbox exists. */
export async function checkAddress(typed: string): Promise<AddressCheck> {
  const email = normaliseEmail(typed)
  const result = email
    ? await checkDomain(email.slice(email.indexOf('@') + 1))
    : checkResult('invalid', emailProblem(typed))
  const suggestion = suggestAddress(email ?? typed.trim().toLowerCase())
  return { ...result, suggestion: suggestion && normaliseEmail(suggestion) }
}
