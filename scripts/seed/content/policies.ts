import type { RequiredDataFromCollectionSlug } from 'payload'

export const policies = {
  group: {
    name: 'Group tours',
    defaultFor: 'listed',
    bookingFeePercent: 30,
    balanceDaysBefore: 60,
    refundBasis: 'paid',
    refundTiers: [
      { minDays: 91, refundPercent: 90 },
      { minDays: 60, refundPercent: 50 },
      { minDays: 30, refundPercent: 25 },
    ],
  },
  private: {
    name: 'Private tours',
    defaultFor: 'unlisted',
    bookingFeePercent: 30,
    balanceDaysBefore: 10,
    refundBasis: 'paid',
    refundTiers: [
      { minDays: 14, refundPercent: 100, feeCents: 5000 },
      { minDays: 7, refundPercent: 50 },
    ],
  },
} satisfies Record<string, RequiredDataFromCollectionSlug<'policies'>>
