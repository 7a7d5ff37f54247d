import { webAddress } from '@/lib/base/link-target'

const YOUTUBE_PLAYER = 'https://www.youtube-nocookie.com'
const VIMEO_PLAYER = 'https://player.vimeo.com'

export const videoPolicySources = { 'frame-src': [YOUTUBE_PLAYER, VIMEO_PLAYER] }

export type Video = {
  provider: 'YouTube' | 'Vimeo'
  /** The player, which starts by itself. */
  playerUrl: string
  /** The video's own page, for a browser without scripts. */
  pageUrl: string
}

/** 90, 90s or 1m30s. */
function secondsOf({ searchParams, hash }: URL) {
  const time = searchParams.get('t') ?? searchParams.get('start') ?? hash.replace(/^#t=/, '')
  const [, hours = 0, minutes = 0, seconds = 0] =
    /^(?:(\d{1,2})h)?(?:(\d{1,4})m)?(?:(\d{1,6})s?)?$/.exec(time) ?? []
  return Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds)
}

function youTube(url: URL): Video | undefined {
  const inPath = url.hostname.endsWith('youtu.be')
    ? /^\/([^/]+)/
    : /^\/(?:embed|shorts|live|v)\/([^/]+)/
  const id = url.searchParams.get('v') ?? inPath.exec(url.pathname)?.[1] ?? ''
  // A playlist's player has a word of the same length in the id's place.
  if (!/^[\w-]{11}$/.test(id) || id === 'videoseries') return undefined
  const start = secondsOf(url)
  return {
    provider: 'YouTube',
    playerUrl: `${YOUTUBE_PLAYER}/embed/${id}?autoplay=1&rel=0${start ? `&start=${start}` : ''}`,
    pageUrl: `https://www.youtube.com/watch?v=${id}${start ? `&t=${start}` : ''}`,
  }
}

/** An unlisted video has a key after its number. */
const VIMEO_PATH = /^(?:\/channels\/[^/]+|(?:\/[^/]+)*\/videos?)?\/(\d+)(?:\/([\da-f]{6,}))?\/?$/

function vimeo(url: URL): Video | undefined {
  const [, id, keyInPath] = VIMEO_PATH.exec(url.pathname) ?? []
  if (!id) return undefined
  const key = keyInPath ?? url.searchParams.get('h')?.match(/^[\da-f]+$/)?.[0]
  const start = secondsOf(url) ? `#t=${secondsOf(url)}s` : ''
  return {
    provider: 'Vimeo',
    playerUrl: `${VIMEO_PLAYER}/video/${id}?autoplay=1&dnt=1${key ? `&h=${key}` : ''}${start}`,
    pageUrl: `https://vimeo.com/${id}${key ? `/${key}` : ''}${start}`,
  }
}

/** Reads a pasted link or embed code. Only the video's id and start are kept of it. */
export function readVideoLink(pasted: unknown): Video | undefined {
  if (typeof pasted !== 'string') return undefined
  const embedded = /\ssrc=["']([^"']+)/.exec(pasted)?.[1]?.replaceAll('&amp;', '&')
  const address = webAddress(embedded ?? pasted)
  if (!address) return undefined
  const url = new URL(address)
  if (/(^|\.)(youtube(-nocookie)?\.com|youtu\.be)$/.test(url.hostname)) return youTube(url)
  return /(^|\.)vimeo\.com$/.test(url.hostname) ? vimeo(url) : undefined
}
