// The tracker imports this file in the browser, so the long list of sources is kept in
// `known-sources.ts`.

/** URL parameters that an ad network adds only to paid clicks. */
export const PAID_CLICKS: Record<string, string> = {
  gclid: 'Google',
  gbraid: 'Google',
  wbraid: 'Google',
  dclid: 'Google',
  gad_source: 'Google',
  gad_campaignid: 'Google',
  msclkid: 'Bing',
  yclid: 'Yandex',
  ttclid: 'TikTok',
  twclid: 'X',
  li_fat_id: 'LinkedIn',
  rdt_cid: 'Reddit',
  epik: 'Pinterest',
  sccid: 'Snapchat',
  tblci: 'Taboola',
  dicbo: 'Outbrain',
}

/**
 * URL parameters that unpaid links have too. They identify the source when an app sends no
 * referrer.
 */
export const OTHER_CLICKS: Record<string, string> = {
  igsh: 'Instagram',
  igshid: 'Instagram',
  fbclid: 'Facebook',
  mc_cid: 'Mailchimp',
  srsltid: 'Google',
  ysclid: 'Yandex',
}

export const CLICK_NAMES = Object.keys({ ...PAID_CLICKS, ...OTHER_CLICKS })

/** Whether a host or app is a payment service, from which visitors return after paying. */
export const isPaymentHost = (host: string) =>
  /(^|\.)(paypal|stripe|klarna|cardinalcommerce|arcot|3dsecure|3ds)\.|^(pay\.google|checkout\.link)\.com$/.test(
    host,
  )
