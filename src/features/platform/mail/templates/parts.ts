import { markup } from '@/lib/base/html'
import { button, note, paragraph, plainLink } from '../letter'

export type Rows = [label: string, value: string][]

/** Replaces every link in a preview, so that a preview opens nothing private. */
export const SAMPLE_LINK = 'https://example.com/'

/** The links for someone who ticked the advertising box and has yet to confirm it. */
export type AdvertisingLinks = { confirm: string; withdraw: string }

export const sampleAdvertising: { advertising?: AdvertisingLinks } = {
  advertising: { confirm: SAMPLE_LINK, withdraw: SAMPLE_LINK },
}

export const ABOUT_ADVERTISING =
  'Only readers who ticked the box that allows advertising see the part about it.'

export const advertisingRequest = (links?: AdvertisingLinks) =>
  links &&
  markup`
${paragraph('You also ticked the box that allows advertising. That counts only once you confirm it.')}
${button('Confirm advertising consent', links.confirm)}
${note(markup`You can ${plainLink('withdraw it', links.withdraw)} at any time.`)}`
