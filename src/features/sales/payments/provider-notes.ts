/** Each provider's label for the owner, and the settings that it needs. */
export const providerNotes = [
  {
    name: 'stripe',
    label: 'Card, Apple Pay and Google Pay',
    settings: 'STRIPE_SECRET_KEY, STRIPE_PUBLISHABLE_KEY and STRIPE_WEBHOOK_SECRET',
  },
  {
    name: 'paypal',
    label: 'PayPal',
    settings: 'PAYPAL_CLIENT_ID, PAYPAL_CLIENT_SECRET, PAYPAL_WEBHOOK_ID and PAYPAL_ENVIRONMENT',
  },
] as const
