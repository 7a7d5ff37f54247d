import { button, facts, note, paragraph, quote, siteLink } from '../letter'
import { placeholders } from '../placeholders'
import { fixedMail } from '../template'
import { SAMPLE_LINK } from './parts'

type Sender = {
  id: string
  name: string
  email: string
  phone?: string | null
  message?: string | null
}

const sender: Sender = {
  id: '',
  name: placeholders.name.sample,
  email: 'traveller@example.com',
  message: '(What they wrote.)',
}

const tour = placeholders.tour.sample

const inquiry: Sender & { tour?: string; source?: string | null } = { ...sender, tour }

const contactRows = ({ name, email, phone }: Sender): Parameters<typeof facts>[0] => [
  ['Name', name],
  ['Email', email],
  ['Phone', phone],
]

export const staffMails = {
  newInquiry: fixedMail({
    kind: 'inquiry-notification',
    label: 'New inquiry',
    when: 'When a visitor sends an inquiry.',
    sample: inquiry,
    write: (values) => ({
      subject: `New inquiry from ${values.name}`,
      heading: 'New inquiry',
      body: [
        facts([...contactRows(values), ['Tour', values.tour], ['Source', values.source]]),
        values.message ? quote(values.message) : undefined,
        button('Open the inquiry', siteLink(`/admin/collections/inquiries/${values.id}`)),
        note('Reply to this mail to answer them.'),
      ],
    }),
  }),
  newWaitingParty: fixedMail({
    kind: 'waiting-list-notification',
    label: 'New on the waiting list',
    when: 'When someone joins a waiting list.',
    sample: {
      ...sender,
      tour,
      dates: placeholders.dates.sample,
      party: '2 travellers',
      isUnconfirmed: true,
    },
    write: (values) => ({
      subject: `${values.name} joined the waiting list`,
      heading: 'New on the waiting list',
      body: [
        facts([
          ['Tour', values.tour],
          ['Dates', values.dates],
          ['Party', values.party],
          ...contactRows(values),
        ]),
        values.message ? quote(values.message) : undefined,
        button('Open the entry', siteLink(`/admin/collections/waiting-list/${values.id}`)),
        values.isUnconfirmed &&
          note(
            'They get their place once they confirm their address, or you put them on the list.',
          ),
      ],
    }),
  }),
  passwordLink: fixedMail({
    kind: 'account',
    label: 'Password link',
    when: 'When someone on the staff has forgotten their password.',
    sample: { link: SAMPLE_LINK },
    write: ({ link }) => ({
      subject: 'Choose a new password',
      body: [
        paragraph('Someone asked to reset the password of your back office account.'),
        button('Choose a new password', link),
        note('The link works for an hour. If you did not ask for it, there is nothing to do.'),
      ],
    }),
  }),
  backupProblem: fixedMail({
    kind: 'backup-failed',
    label: 'Backup problem',
    when: 'To the owners, when the nightly backup fails or is incomplete.',
    sample: { failed: true, problem: '(What went wrong, and what to do.)' },
    write: ({ failed, problem }) => ({
      subject: failed ? 'The nightly backup failed' : 'The nightly backup needs a look',
      body: [quote(problem), paragraph('The next backup is tomorrow night.')],
    }),
  }),
  systemTest: fixedMail({
    kind: 'system-test',
    label: 'System test',
    when: 'To the owner who runs the system test.',
    sample: {},
    write: () => ({
      subject: 'System test',
      body: [paragraph('You ran the system test, and its mail has reached you.')],
    }),
  }),
}
