export const channels = {
  paid: 'Paid',
  search: 'Search',
  social: 'Social',
  mail: 'Mail',
  referral: 'Referral',
  direct: 'Direct',
}

export type Channel = keyof typeof channels
