import type { GlobalConfig, TextFieldSingleValidation } from 'payload'
import { shownOnSite } from '@/features/catalog/content/refresh-pages'
import { hexColour, SAMPLE_SETTINGS } from '@/features/platform/brand/brand'
import { pairings } from '@/features/platform/brand/pairings'
import { logoExists } from '@/features/platform/brand/store'
import { globalAccess, owners } from '@/lib/cms/access'
import { optionsOf, uiField } from '@/lib/cms/fields'
import { noPersonalData } from '@/lib/cms/privacy'

const checkLogo: TextFieldSingleValidation = async (value, { req }) =>
  value === 'sample' ||
  value === 'none' ||
  (typeof value === 'string' && (await logoExists(req.payload, value))) ||
  'This logo is not stored. Upload it again.'

const checkAccent: TextFieldSingleValidation = (value) =>
  Boolean(hexColour(value)) || 'Enter a colour as a hex code, such as #1f6b3c.'

export const Brand = shownOnSite<GlobalConfig>({
  slug: 'brand',
  custom: noPersonalData,
  label: 'Brand',
  access: globalAccess({ read: owners, write: owners }),
  admin: {
    description: 'How your site, your mail and your PDFs look. Nothing changes until you save.',
  },
  fields: [
    {
      name: 'logo',
      type: 'text',
      required: true,
      defaultValue: SAMPLE_SETTINGS.logo,
      custom: { withoutSample: 'none' },
      validate: checkLogo,
      admin: { components: { Field: '/admin-views/brand/logo-field#LogoField' } },
    },
    {
      name: 'showsName',
      label: 'Print the name beside the logo',
      type: 'checkbox',
      defaultValue: SAMPLE_SETTINGS.showsName,
      admin: {
        condition: ({ logo }) => logo !== 'none',
        description:
          'Untick this if the logo spells your name. The name is under Settings → Business details.',
      },
    },
    {
      name: 'accent',
      label: 'Accent colour',
      type: 'text',
      required: true,
      defaultValue: SAMPLE_SETTINGS.accent,
      validate: checkAccent,
      hooks: { beforeValidate: [({ value }): unknown => hexColour(value) ?? value] },
      admin: {
        description:
          'For the main button of each screen. Any colour will do: the text on it and near it is fitted to it.',
        components: { Field: '/admin-views/brand/accent-field#AccentField' },
      },
    },
    {
      name: 'pairing',
      label: 'Type',
      type: 'radio',
      required: true,
      defaultValue: SAMPLE_SETTINGS.pairing,
      options: Object.entries(pairings).map(([value, { label }]) => ({ value, label })),
      admin: { layout: 'vertical' },
    },
    {
      name: 'paper',
      type: 'radio',
      required: true,
      defaultValue: SAMPLE_SETTINGS.paper,
      options: optionsOf({ light: 'Light', dark: 'Dark' }),
      admin: { description: 'Mail, PDFs and printed pages are always light.' },
    },
    uiField('preview', '/admin-views/brand/preview#BrandPreview', 'sidebar'),
  ],
})
