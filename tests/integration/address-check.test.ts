import { expect, test } from 'vitest'
import { freePort } from '../../scripts/launcher/ports'
import { lookUpMailDomain } from '@/providers/dns/mail-domain'
import { owner, unique, uniqueEmail, visitor } from '../support/api'
import { EVENTUALLY, inquire, recordOf, signUp } from '../support/newsletter'

const verify = (email: unknown) => visitor().post('/api/verify-email', { email })

const expectStored = (slug: string, email: string, status: string) =>
  expect.poll(async () => (await recordOf(slug, email)).verificationStatus, EVENTUALLY).toBe(status)

test.each([
  [' Nino@Example.ORG ', 'valid', 'Email looks good!'],
  ['ნინო@bücher.example.org', 'valid', 'Email looks good!'],
  ['a@ipv4-only.test', 'valid', 'Email looks good!'],
  ['a@ipv6-only.test', 'valid', 'Email looks good!'],
  ['a@null-mx.test', 'invalid', 'This domain does not receive email'],
  ['a@no-records.test', 'invalid', 'This domain does not receive email'],
  ['a@no-such-name.test', 'invalid', 'This domain does not receive email'],
  ['nino', 'invalid', 'Please enter a valid email address'],
  ['a b@example.org', 'invalid', 'Please enter a valid email address'],
  ['a@mailinator.com', 'disposable', expect.stringContaining('temporary')],
  ['a@sub.mailinator.com', 'disposable', expect.stringContaining('temporary')],
  ['a@silent.test', 'unknown', 'Could not verify email at this time'],
  ['a@failing.test', 'unknown', 'Could not verify email at this time'],
])('%s is %s', async (email, status, message) => {
  const isValid = status === 'valid' || status === 'unknown'
  expect((await verify(email)).json).toEqual({ isValid, status, message })
})

test('a name server that cannot be reached gives "unknown"', async () => {
  expect(await lookUpMailDomain('example.org', [`127.0.0.1:${await freePort()}`])).toBe('unknown')
})

test('a slip gets a suggestion', async () => {
  expect((await verify('Nino@gmail.con')).json.suggestion).toBe('nino@gmail.com')
})

test.each([undefined, '', { $ne: '' }])('%j is refused by name', async (email) => {
  expect(await verify(email)).toMatchObject({
    status: 400,
    json: { fields: { email: expect.any(String) } },
  })
})

test.each([
  ['example.org', 'valid'],
  ['null-mx.test', 'invalid'],
  ['mailinator.com', 'disposable'],
  [`${unique()}.silent.test`, 'unknown'],
])('a form from %s is stored as %s, whatever the browser claims', async (domain, status) => {
  const email = `${unique()}@${domain}`
  const claim = status === 'valid' ? 'invalid' : 'valid'
  const claims = { emailVerificationStatus: claim, verificationStatus: claim }
  expect((await inquire(email, claims)).status).toBe(201)
  expect((await signUp(email, claims)).status).toBe(200)
  await expectStored('inquiries', email, status)
  await expectStored('subscribers', email, status)
})

test('an address that staff change is checked again', async () => {
  const [before, after] = [uniqueEmail(), `${unique()}@null-mx.test`]
  await inquire(before)
  await expectStored('inquiries', before, 'valid')
  const { id } = await recordOf('inquiries', before)
  await (await owner()).update('inquiries', id, { email: after, verificationStatus: 'valid' })
  await expectStored('inquiries', after, 'invalid')
})
