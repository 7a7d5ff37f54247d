import { catalogue, mailGroups, namesIn, type MailGroup } from '@/features/platform/mail/catalogue'
import { MailChooser } from './mail-chooser'

/** The browser gets each mail's description, without the code that writes it. */
export const WordingScreen = () => (
  <MailChooser
    groups={Object.entries(mailGroups).map(([group, { label }]) => ({
      label,
      mails: namesIn(group as MailGroup).map((name) => {
        const { label, when, previewNote, wording } = catalogue[name]
        return { name, label, when, previewNote, wording }
      }),
    }))}
  />
)
