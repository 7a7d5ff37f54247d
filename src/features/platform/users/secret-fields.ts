import type { Field } from 'payload'
import { nobody } from '@/lib/cms/access'
import { notPersonal, personal } from '@/lib/cms/privacy'

/** No request can read, filter, sort or write such a field. */
const secret = { hidden: true, access: { read: nobody, create: nobody, update: nobody } }

export const secretFields: Field[] = [
  {
    // An account has a second factor while it has a `key`. Unsetting the group clears it.
    name: 'secondFactor',
    type: 'group',
    ...secret,
    fields: [
      // Sealed with the site's secret.
      personal({ name: 'key', type: 'text', ...secret }),
      // Hashes of the unused recovery codes.
      personal({ name: 'recoveryCodes', type: 'text', hasMany: true, ...secret }),
      // The 30-second time step of the last accepted code.
      notPersonal({ name: 'lastStep', type: 'number', ...secret }),
    ],
  },
  // Unset for a password that is older than this field.
  notPersonal({ name: 'passwordWasPrinted', type: 'checkbox', ...secret }),
  // Keyed hashes of the network addresses of the latest sign-ins.
  personal({ name: 'knownAddresses', type: 'text', hasMany: true, ...secret }),
  // Random. The account has a calendar address while it has this.
  personal({ name: 'calendarKey', type: 'text', ...secret }),
  notPersonal({ name: 'unlockedAt', type: 'date', ...secret }),
]
