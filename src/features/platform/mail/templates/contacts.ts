import { button, note, paragraph, plainLink } from '../letter'
import { editableMail } from '../template'
import { ABOUT_ADVERTISING, advertisingRequest, SAMPLE_LINK, sampleAdvertising } from './parts'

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
    body: 'One more step, and we will write to you about new tours and our travel guide.',
    placeholders: [],
    sample: { link: SAMPLE_LINK, unsubscribePage: SAMPLE_LINK, confirmsAdvertising: true },
    below: ({ link, confirmsAdvertising }) => [
      confirmsAdvertising &&
        paragraph(
          'This also confirms that we may use your contact details for advertising, as you ticked.',
        ),
      button('Confirm subscription', link),
      note('If you did not ask for this, ignore it: nothing follows unless you confirm.'),
    ],
    footer: ({ unsubscribePage }) => note(plainLink('Unsubscribe', unsubscribePage)),
  }),
}
