import type { Block } from 'payload'

/** Prints a policy's figures inside a text, so that they are never typed twice. */
export const policyBlock: Block = {
  slug: 'policy',
  interfaceName: 'PolicyBlock',
  labels: { singular: 'Policy', plural: 'Policies' },
  admin: { disableBlockName: true },
  fields: [
    { name: 'policy', type: 'relationship', relationTo: 'policies', required: true },
    {
      name: 'shows',
      type: 'select',
      required: true,
      defaultValue: 'payment',
      options: [
        { value: 'payment', label: 'Booking fee and balance' },
        { value: 'cancellation', label: 'Cancellation scale' },
        { value: 'prices', label: 'Prices and booking fees of its coming departures' },
      ],
    },
  ],
}
