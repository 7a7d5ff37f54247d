import { modelOf } from '@/lib/model'
import { recordsIn, type PersonalData } from '@/lib/personal-data'
import { sessionOf } from '@/lib/transaction'

const records = recordsIn('inquiries', 'Inquiries')

export const inquiryRecords: PersonalData = {
  ...records,
  erase: async (req, email) => {
    // Where staff corrected the address, the mail about the inquiry is filed under the old one.
    const cause = { $in: (await records.find(req, email)).map(({ id }) => id) }
    await modelOf(req.payload, 'messages').deleteMany({ cause }, { session: await sessionOf(req) })
    return records.erase(req, email)
  },
}
