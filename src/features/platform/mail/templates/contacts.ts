import { button, note, paragraph, plainLink } from '../letter'
import { editableMail } from '../template'
import { ABOUT_ADVERTISING, advertisingRequest, SAMPLE_LINK, sampleAdvertising } from './parts'

const unsubscribeNote = ({ unsubscribePage }: { unsubscribePage: string }) =>
  note(plainLink('Unsubscribe', unsubscribePage))

const confirming = { link: SAMPLE_LINK, unsubscribePage: SAMPLE_LINK, confirmsAdvertising: true }

const confirmButton = ({ link, confirmsAdvertising }: typeof confirming) => [
  confirmsAdvertising &&
    paragraph(
      'This also confirms that we may use your contact details for advertising, as you ticked.',
    ),
  button('Confirm subscription', link),
  note('If you did not ask for this, ignore it: nothing follows unless you confirm.'),
]

/**
 * A stranger may have typed the address, so these mails include nothing from the form, not even a
 * name.
 */
export const contactMails = {
  inquiryReceived: editableMail({
    kind: 'inquiry-acknowledgement',
    label: 'Inquiry received',
    when: 'When a visitor sends an inquiry.',
    previewNote: ABOUT_ADVERTISING,
    subject: 'We have your message',
    body: 'Thank you for writing to us. {replyNote}',
    placeholders: ['replyNote'],
    sample: sampleAdvertising,
    below: ({ advertising }) => [
      advertisingRequest(advertising),
      note('If you did not write to us, someone else typed your address. There is nothing to do.'),
    ],
  }),
  confirmSubscription: editableMail({
    kind: 'confirmation',
    label: 'Confirm a subscription',
    when: 'When someone signs up for the newsletter, or you press Send confirmation.',
    previewNote: ABOUT_ADVERTISING,
    subject: 'Please confirm your subscription',
    body: 'One more step, and we will write to you about new tours.',
    placeholders: [],
    sample: confirming,
    below: confirmButton,
    footer: unsubscribeNote,
  }),
  confirmForDownload: editableMail({
    kind: 'confirmation',
    label: 'Confirm a subscription, for a download',
    when: 'When someone who is not a subscriber signs up to get a download.',
    previewNote: ABOUT_ADVERTISING,
    subject: 'Confirm your subscription to get “{download}”',
    heading: 'One more step',
    body: 'Confirm that you would like our newsletter, and you can download “{download}” at once.',
    placeholders: ['download'],
    sample: confirming,
    below: confirmButton,
    footer: unsubscribeNote,
  }),
  downloadLink: editableMail({
    kind: 'download',
    label: 'A download',
    when: 'When someone confirms a signup for a download, or a subscriber asks for one.',
    previewNote: ABOUT_ADVERTISING,
    subject: 'Your download: {download}',
    body: 'Here is “{download}”. Keep this mail, and you can download it again whenever you like.',
    placeholders: ['download'],
    sample: { link: SAMPLE_LINK, unsubscribePage: SAMPLE_LINK, ...sampleAdvertising },
    below: ({ link, advertising }) => [
      button('Go to the download', link),
      advertisingRequest(advertising),
    ],
    footer: unsubscribeNote,
  }),
}
