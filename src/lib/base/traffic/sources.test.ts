import { expect, test } from 'vitest'
import { OTHER_CLICKS, PAID_CLICKS } from './arrival'
import { knownSources } from './known-sources'
import { classify, sourceName } from './sources'

const spellings = {
  'Gmail mail': 'com.google.android.gm mail.google.com GMail gmail.com',
  'Outlook mail': 'outlook.live.com outlook.office365.com com.microsoft.office.outlook hotmail',
  'Yahoo Mail mail': 'de.mail.yahoo.com mail.yahoo.co.jp com.yahoo.mobile.client.android.mail',
  'GMX mail': 'deref-gmx.net navigator.gmx.net de.gmx.mobile.android.mail',
  'GMX search': 'suche.gmx.net suche.gmx.at',
  'WEB.DE search': 'suche.web.de',
  'net.hr referral': 'net.hr',
  'webmail.example.org mail': 'webmail.example.org',
  'Google search':
    'google.com www.google.co.uk google.com.br google.ge com.google.android.googlequicksearchbox GOOGLE google_organic',
  'Google paid': 'googleadservices.com adwords google_ads googleads Google-CPC',
  'Yahoo search': 'uk.search.yahoo.com search.yahoo.co.jp',
  'Yandex search': 'yandex.ru yandex.com.tr ya.ru',
  'Facebook social':
    'l.facebook.com lm.facebook.com m.facebook.com de-de.facebook.com com.facebook.katana fb https://www.facebook.com/',
  'Facebook paid': 'facebook_ads fb-ads meta_paid',
  'Instagram social': 'l.instagram.com lm.instagram.com com.instagram.android ig ig_story',
  'X social': 't.co twitter.com x.com com.twitter.android Twitter',
  'Reddit social': 'out.reddit.com old.reddit.com com.reddit.frontpage',
  'Telegram social': 'org.telegram.messenger t.me web.telegram.org',
  'Pinterest social': 'pinterest.de ru.pinterest.com com.pinterest',
  'ChatGPT referral': 'chatgpt.com chat.openai.com com.openai.chatgpt',
  'Gemini referral': 'gemini.google.com',
  'archdaily.com referral': 'www.archdaily.com com.archdaily.app',
  'docs.google.com referral': 'docs.google.com',
  'google.example.org referral': 'google.example.org',
  'notfacebook.com referral': 'notfacebook.com',
  'constructor referral': 'constructor',
  'direct direct': 'direct (direct) www.paypal.com hooks.stripe.com com.paypal.android.p2pmobile',
}

test.each(Object.entries(spellings))('%s is one source, however it is spelt', (expected, all) => {
  for (const spelling of all.split(' ')) {
    const { source, channel } = classify({ source: spelling })
    expect(`${source} ${channel}`, spelling).toBe(expected)
    expect(sourceName(source), spelling).toBe(source)
  }
})

test('a stored source name is recognised as the same source', () => {
  const names = [
    ...knownSources.map(({ name }) => name),
    ...Object.values({ ...PAID_CLICKS, ...OTHER_CLICKS }),
  ]
  expect(names.map(sourceName)).toEqual(names)
})

test.each([
  [{}, 'direct direct'],
  [{ clicks: ['gclid'] }, 'Google paid'],
  [{ clicks: ['gad_source'], referrer: 'google.de' }, 'Google paid'],
  [{ clicks: ['wbraid'], referrer: 'youtube.com' }, 'Google paid'],
  [{ clicks: ['msclkid'], referrer: 'duckduckgo.com' }, 'Bing paid'],
  [{ clicks: ['fbclid'] }, 'Facebook social'],
  [{ clicks: ['fbclid'], referrer: 'instagram.com' }, 'Instagram social'],
  [{ clicks: ['fbclid'], source: 'fb', medium: 'paid_social' }, 'Facebook paid'],
  [{ clicks: ['srsltid'], referrer: 'google.com' }, 'Google search'],
  [{ source: 'google', medium: 'CPC' }, 'Google paid'],
  [{ source: 'facebook', medium: 'organic' }, 'Facebook social'],
  [{ source: 'facebook', medium: 'non-paid' }, 'Facebook social'],
  [{ source: 'Spring', medium: 'E-Mail' }, 'spring mail'],
  [{ source: 'spring', referrer: 'mail.google.com' }, 'spring mail'],
  [{ source: 'poster', medium: 'print' }, 'poster referral'],
])('%j is %s', (arrival, expected) => {
  expect(Object.values(classify(arrival)).join(' ')).toBe(expected)
})
