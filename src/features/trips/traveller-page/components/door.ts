/** The link that a page was opened with: the booking's, or one traveller's own. */
export type Door = { api: 'my-booking' | 'my-seat'; token: string }

export const apiPath = ({ api, token }: Door, call: string) => `/api/${api}/${call}?token=${token}`
