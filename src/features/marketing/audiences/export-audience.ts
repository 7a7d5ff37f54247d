import type { PayloadRequest } from 'payload'
import { audit } from '@/features/platform/audit/record'
import { Refusal } from '@/lib/base/errors'
import { slugify } from '@/lib/base/slug'
import { count } from '@/lib/base/words'
import { csvResponse, type CsvColumns } from '@/lib/tables/csv-response'
import { consentingContacts, type Contact } from './contacts'
import { criteriaOf, findAudience } from './queries'
import { MIN_CONTACTS, TOO_FEW } from './rules'

const words = ({ name = '' }: Contact) => name.trim().split(/\s+/)
const email = (contact: Contact) => contact.email
const first = (contact: Contact) => words(contact)[0]
const last = (contact: Contact) => words(contact).slice(1).join(' ')
const city = (contact: Contact) => contact.city

const plainColumns: CsvColumns<Contact> = {
  email,
  first_name: first,
  last_name: last,
  country: ({ country }) => country,
  city,
}
const metaColumns: CsvColumns<Contact> = {
  email,
  fn: first,
  ln: last,
  country: ({ countryCode }) => countryCode,
  ct: city,
}

export async function exportAudience(req: PayloadRequest, id: unknown, metaHeaders: boolean) {
  const audience = await findAudience(req.payload, id)
  const contacts = await consentingContacts(req.payload, criteriaOf(audience))
  if (contacts.length < MIN_CONTACTS) throw new Refusal(409, TOO_FEW)
  await audit(req, {
    action: 'export',
    summary: `The audience “${audience.name}”: ${count(contacts.length, 'person', 'people')}`,
    record: audience.id,
  })
  return csvResponse(
    `audience-${slugify(audience.name) || audience.id}.csv`,
    metaHeaders ? metaColumns : plainColumns,
    contacts,
  )
}
