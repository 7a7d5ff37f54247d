import type { Appearance } from '@stripe/stripe-js'

/** Stripe's fields are in frames that cannot read our tokens, so their values are handed over. */
export function pageAppearance(): Appearance {
  const page = getComputedStyle(document.documentElement)
  const token = (name: string) => page.getPropertyValue(`--${name}`).trim()
  return {
    theme: page.colorScheme === 'dark' ? 'night' : 'stripe',
    variables: {
      borderRadius: '0',
      colorPrimary: token('accent-text'),
      colorBackground: token('field'),
      colorText: token('text'),
      colorTextSecondary: token('muted'),
      colorTextPlaceholder: token('muted'),
      colorDanger: token('error'),
    },
    rules: { '.Input': { borderColor: token('edge') } },
  }
}
