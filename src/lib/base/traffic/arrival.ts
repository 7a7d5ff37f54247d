// The tracker imports this file, so the long list of sources is elsewhere.

/** What a network adds to the address of an advertisement, and of nothing else. */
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

/** These are on unpaid links too. They name the source where an app sends no referrer. */
export const OTHER_CLICKS: Record<string, string> = {
  igsh: 'Instagram',
  igshid: 'Instagram',
  fbclid: 'Facebook',
  mc_cid: 'Mailchimp',
  srsltid: 'Google',
  ysclid: 'Yandex',
}

export const CLICK_NAMES = Object.keys({ ...PAID_CLICKS, ...OTHER_CLICKS })

/** A host or app that people come back from after paying. */
export const isPaymentHost = (host: string) =>
  /(^|\.)(paypal|stripe|klarna|cardinalcommerce|arcot|3dsecure|3ds)\.|^(pay\.google|checkout\.link)\.com$/.test(
    host,
  )
