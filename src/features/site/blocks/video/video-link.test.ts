import { expect, test } from 'vitest'
import { readVideoLink } from './video-link'

const youTube = 'https://www.youtube-nocookie.com/embed/aB3_dE-fG7h?autoplay=1&rel=0'
const vimeo = 'https://player.vimeo.com/video/123456789?autoplay=1&dnt=1'

test.each([
  ['https://www.youtube.com/watch?app=desktop&v=aB3_dE-fG7h&list=PL1', youTube],
  [' youtu.be/aB3_dE-fG7h?si=tracking ', youTube],
  ['https://m.youtube.com/shorts/aB3_dE-fG7h', youTube],
  ['https://youtube.com/live/aB3_dE-fG7h?t=1m30s', `${youTube}&start=90`],
  [
    '<iframe width="560" src="https://www.youtube.com/embed/aB3_dE-fG7h?si=x&amp;start=7"></iframe>',
    `${youTube}&start=7`,
  ],
  ['vimeo.com/123456789?share=copy', vimeo],
  ['https://vimeo.com/123456789/0a1b2c3d4e#t=65s', `${vimeo}&h=0a1b2c3d4e#t=65s`],
  ['https://player.vimeo.com/video/123456789?h=0a1b2c3d4e', `${vimeo}&h=0a1b2c3d4e`],
  ['https://vimeo.com/channels/walks/123456789', vimeo],
  ['https://vimeo.com/showcase/42/video/123456789', vimeo],
  ['https://vimeo.com/manage/videos/123456789', vimeo],
])('%s plays', (pasted, player) => expect(readVideoLink(pasted)?.playerUrl).toBe(player))

test.each([
  'https://www.youtube.com/@channel',
  'https://www.youtube.com/embed/videoseries?list=PL1',
  'https://www.youtube.com/watch?v=short',
  'https://vimeo.com/showcase/42',
  'https://youtube.com.example.org/watch?v=aB3_dE-fG7h',
  'https://notvimeo.com/123456789',
  'javascript:alert(1)',
  '',
])('%j is no video', (pasted) => expect(readVideoLink(pasted)).toBeUndefined())
