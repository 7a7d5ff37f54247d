import type { GlobalConfig } from 'payload'
import { guardRequirement } from '@/features/platform/users/first-steps'
import { globalAccess, owners } from '@/lib/cms/access'
import { uiField } from '@/lib/cms/fields'
import { noPersonalData } from '@/lib/cms/privacy'

export const SignInSettings: GlobalConfig = {
  slug: 'sign-in-settings',
  custom: noPersonalData,
  label: 'Sign-in',
  access: globalAccess({ read: owners, write: owners }),
  hooks: { beforeChange: [guardRequirement] },
  fields: [
    {
      name: 'requireSecondFactor',
      label: 'Require a second factor of everyone',
      type: 'checkbox',
      defaultValue: false,
      admin: {
        description:
          'Whoever has none can then do nothing but set one up, and that includes a program’s account. Set up your own first.',
      },
    },
    uiField('people', '/admin-views/accounts/notices#SecondFactorLink'),
  ],
}
