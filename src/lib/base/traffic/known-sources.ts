import type { Channel } from './channels'

export type Known = {
  name: string
  channel: Channel
  /**
   * Host names, separated by spaces. Subdomains match too, unless the name starts with `=`. A final
   * `.*` matches any country's ending.
   */
  hosts: string
  /** Android package names. Their subpackages match too. */
  apps?: string
  /** Other spellings in `utm_source`, in lower case and without spaces or punctuation. */
  tags?: string
}

type Row = [hosts: string, apps?: string, tags?: string]

const of = (channel: Channel, rows: Record<string, Row>): Known[] =>
  Object.entries(rows).map(([name, [hosts, apps, tags]]) => ({ name, channel, hosts, apps, tags }))

/** The first match wins, so a company's mail service is listed before its search engine. */
export const knownSources = [
  // These search hosts come first, because all other hosts of these two companies are mail.
  ...of('search', { GMX: ['suche.gmx.* search.gmx.*'], 'WEB.DE': ['suche.web.de'] }),
  ...of('mail', {
    Gmail: ['mail.google.com inbox.google.com gmail.com', 'com.google.android.gm', 'googlemail'],
    Outlook: [
      'outlook.com outlook.live.com mail.live.com outlook.office.com outlook.office365.com outlook.cloud.microsoft hotmail.*',
      'com.microsoft.office.outlook com.microsoft.outlooklite',
      'hotmail',
    ],
    'Yahoo Mail': ['mail.yahoo.*', 'com.yahoo.mobile.client.android.mail', 'ymail'],
    'AOL Mail': ['mail.aol.*', 'com.aol.mobile.aolapp'],
    'iCloud Mail': ['icloud.com', '', 'icloud'],
    'Proton Mail': ['mail.proton.me protonmail.com', 'ch.protonmail.android', 'proton'],
    'Yandex Mail': ['mail.yandex.*', 'ru.yandex.mail'],
    'Mail.ru': ['e.mail.ru touch.mail.ru click.mail.ru', 'ru.mail.mailapp'],
    'Samsung Email': ['', 'com.samsung.android.email'],
    Thunderbird: ['', 'net.thunderbird.android com.fsck.k9'],
    GMX: ['gmx.* deref-gmx.*', 'de.gmx.mobile.android.mail'],
    'WEB.DE': ['web.de deref-web.de deref-web-02.de', 'de.web.mobile.android.mail'],
    'T-Online Mail': ['email.t-online.de', 'de.telekom.mail'],
    'Orange Mail': ['mail.orange.fr messagerie.orange.fr', 'com.orange.mail.fr'],
    'Libero Mail': ['mail.libero.it mail1.libero.it', 'it.italiaonline.mail'],
    'Seznam Mail': ['email.seznam.cz', 'cz.seznam.email'],
    Fastmail: ['fastmail.com', 'com.fastmail.app'],
    'Zoho Mail': ['mail.zoho.*', 'com.zoho.mail'],
    Mailchimp: ['mailchi.mp list-manage.com campaign-archive.com'],
    Brevo: ['brevo.com sendibm1.com sendibm3.com', '', 'sendinblue'],
    MailerLite: ['mailerlite.com mailerlite.io'],
    Newsletter: ['', '', 'newsletters'],
    Email: ['', '', 'mail'],
  }),
  ...of('referral', {
    ChatGPT: ['chatgpt.com chat.openai.com', 'com.openai.chatgpt', 'openai'],
    Claude: ['claude.ai', 'com.anthropic.claude'],
    Perplexity: ['perplexity.ai perplexity.com', 'ai.perplexity.app'],
    Gemini: ['gemini.google.com bard.google.com', 'com.google.android.apps.bard'],
    Copilot: ['copilot.microsoft.com copilot.com copilot.cloud.microsoft', 'com.microsoft.copilot'],
    DeepSeek: ['deepseek.com', 'com.deepseek.chat'],
    Grok: ['grok.com', 'ai.x.grok'],
    'Meta AI': ['meta.ai'],
    'Le Chat': ['chat.mistral.ai', 'ai.mistral.chat'],
    'Google News': ['news.google.*', 'com.google.android.apps.magazines'],
    'Google Maps': ['maps.google.*', 'com.google.android.apps.maps'],
    Wikipedia: ['wikipedia.org', 'org.wikipedia'],
    Tripadvisor: ['tripadvisor.*', 'com.tripadvisor'],
    Taboola: ['taboola.com'],
    Outbrain: ['outbrain.com'],
  }),
  ...of('paid', {
    Google: [
      'googleadservices.com googlesyndication.com doubleclick.net syndicatedsearch.goog adsensecustomsearchads.com',
      '',
      'adwords googleadwords gads',
    ],
  }),
  ...of('search', {
    Google: ['=google.* images.google.* lens.google.*', 'com.google.android.googlequicksearchbox'],
    Bing: ['bing.com', 'com.microsoft.bing', 'microsoft'],
    Yahoo: ['=yahoo.* search.yahoo.*'],
    DuckDuckGo: ['duckduckgo.com', 'com.duckduckgo', 'ddg'],
    Ecosia: ['ecosia.org', 'com.ecosia'],
    Yandex: ['yandex.* ya.ru', 'ru.yandex.searchplugin com.yandex.searchapp'],
    Baidu: ['baidu.com', 'com.baidu.searchbox'],
    Brave: ['search.brave.com', '', 'bravesearch'],
    Qwant: ['qwant.com', 'com.qwant'],
    Startpage: ['startpage.com'],
    Kagi: ['kagi.com'],
    Naver: ['search.naver.com', 'com.nhn.android.search'],
    Seznam: ['=seznam.cz search.seznam.cz'],
    AOL: ['search.aol.*'],
  }),
  ...of('social', {
    Messenger: ['messenger.com m.me', 'com.facebook.orca', 'msg'],
    Facebook: ['facebook.com fb.com fb.me fb.watch', 'com.facebook', 'fb meta'],
    Threads: ['threads.net threads.com', 'com.instagram.barcelona'],
    Instagram: ['instagram.com instagr.am', 'com.instagram', 'ig insta igshopping'],
    X: ['x.com twitter.com t.co', 'com.twitter', 'twitter tw'],
    Reddit: ['reddit.com redd.it', 'com.reddit'],
    LinkedIn: ['linkedin.com lnkd.in', 'com.linkedin'],
    YouTube: ['youtube.com youtu.be', 'com.google.android.youtube', 'yt'],
    Pinterest: ['pinterest.* pin.it', 'com.pinterest'],
    TikTok: ['tiktok.com', 'com.zhiliaoapp.musically com.ss.android.ugc.trill'],
    WhatsApp: ['whatsapp.com wa.me wl.co', 'com.whatsapp', 'wa'],
    Telegram: ['telegram.org telegram.me t.me', 'org.telegram org.thunderdog.challegram', 'tg'],
    Signal: ['', 'org.thoughtcrime.securesms'],
    Viber: ['viber.com', 'com.viber'],
    Bluesky: ['bsky.app', 'xyz.blueskyweb.app', 'bsky'],
    Mastodon: ['mastodon.social mastodon.online', 'org.joinmastodon'],
    Snapchat: ['snapchat.com', 'com.snapchat'],
    Discord: ['discord.com discordapp.com', 'com.discord'],
    Slack: ['slack.com slack-redir.net', 'com.slack'],
    Flickr: ['flickr.com flic.kr', 'com.flickr'],
    Tumblr: ['tumblr.com t.umblr.com', 'com.tumblr'],
    VK: ['vk.com vk.ru', 'com.vkontakte', 'vkontakte'],
    'Hacker News': ['news.ycombinator.com'],
    Linktree: ['linktr.ee'],
  }),
]
