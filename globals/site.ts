import type { GlobalConfig } from 'payload'
import { shownOnSite } from '@/features/catalog/content/refresh-pages'
import { NO_NAME_YET } from '@/features/platform/company/company'
import { companyField } from '@/features/platform/company/fields'
import { anyone, globalAccess, hiddenBelow, owners } from '@/lib/cms/access'
import { emailField, sampleField, webAddressField, wholeNumberField } from '@/lib/cms/fields'
import { noPersonalData, notPersonal } from '@/lib/cms/privacy'

export const Site = shownOnSite<GlobalConfig>({
  slug: 'site',
  custom: noPersonalData,
  label: 'Business details',
  access: globalAccess({ read: anyone, write: owners }),
  admin: {
    hidden: hiddenBelow('owner'),
    description: 'Your name, your company and how to reach you. All of it is public.',
  },
  fields: [
    {
      name: 'name',
      type: 'text',
      required: true,
      defaultValue: NO_NAME_YET,
      admin: { description: 'In the header, the footer and every page’s title.' },
    },
    { name: 'tagline', type: 'text', admin: { description: 'In the footer.' } },
    {
      name: 'contact',
      type: 'group',
      admin: { description: 'Whatever is empty is left off the site.' },
      fields: [
        notPersonal({ ...emailField(), index: false }),
        {
          name: 'whatsapp',
          label: 'WhatsApp number',
          type: 'text',
          admin: { description: 'With the country code, such as +39 …' },
        },
        {
          type: 'row',
          fields: [
            webAddressField({ name: 'instagram', label: 'Instagram page' }),
            webAddressField({ name: 'facebook', label: 'Facebook page' }),
          ],
        },
        sampleField('Tells visitors that these details are samples. Untick once they are yours.'),
      ],
    },
    companyField,
    {
      name: 'reviews',
      label: 'Travel-review site',
      type: 'group',
      admin: {
        description: 'Shown beside each tour’s reviews, as that site’s figures and not yours.',
      },
      fields: [
        {
          name: 'siteName',
          label: 'The site’s name',
          type: 'text',
          maxLength: 80,
          admin: { description: 'Such as “Tripadvisor”. If empty, its address is shown.' },
        },
        {
          type: 'row',
          fields: [
            webAddressField({ name: 'url', label: 'Your page there' }),
            { name: 'rating', type: 'text', admin: { description: 'Such as “Excellent”.' } },
          ],
        },
        {
          type: 'row',
          fields: [
            wholeNumberField({ name: 'count', label: 'Number of reviews', min: 0, max: 1_000_000 }),
            wholeNumberField({ name: 'rank', label: 'Rank in your city', min: 1, max: 1_000_000 }),
            wholeNumberField({ name: 'rankOutOf', label: 'Out of', min: 1, max: 1_000_000 }),
          ],
        },
        sampleField('Tells visitors that these figures are samples.'),
      ],
    },
    {
      name: 'words',
      label: 'Your kind of tour',
      type: 'group',
      fields: [
        {
          name: 'tour',
          label: 'What you call a tour',
          type: 'text',
          maxLength: 40,
          admin: {
            placeholder: 'tour',
            description:
              'Such as “walking holiday”, as in “We’ll get back to you soon about the walking holiday.” Suggested ads use it too.',
          },
        },
        {
          name: 'wallet',
          label: 'Label in Apple Pay and Google Pay',
          type: 'text',
          maxLength: 60,
          admin: { description: 'If empty, your name.' },
        },
        {
          name: 'goldenHours',
          label: 'Show golden hours beside sunrise and sunset',
          type: 'checkbox',
          admin: { description: 'In the itinerary of booked travellers and their guide.' },
        },
      ],
    },
  ],
})
