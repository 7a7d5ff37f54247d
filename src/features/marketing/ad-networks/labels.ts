export const platforms = { google: 'Google', facebook: 'Facebook' }
export const networkLabels = { google: 'Google Ads', facebook: 'Meta' }

export const networkSettings = {
  google: 'GOOGLE_CLIENT_ID, GOOGLE_CLIENT_SECRET and GOOGLE_ADS_CUSTOMER_ID',
  facebook: 'META_ACCESS_TOKEN, META_AD_ACCOUNT_ID and META_PAGE_ID',
}
