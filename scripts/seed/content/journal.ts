import type { Article } from '@/payload-types'
import { plain, richText, type Part } from './rich-text'
import type { SampleIds } from './types'

export const tags = { technique: 'Technique', buildings: 'Buildings', planning: 'Planning' }

export const author = (ids: SampleIds) => ({
  name: 'The Travel Desk',
  biography: plain(`We plan the routes, ring the caretakers and carry the spare tripod. Between
    tours we write down what we are asked most often.`),
  picture: ids.picture('georgia-18'),
  isSample: true,
})

type Sample = {
  slug: string
  title: string
  intro: string
  cover: Parameters<SampleIds['picture']>[0]
  daysAgo: number
  tags: (keyof typeof tags)[]
  tours: string[]
  blocks: Article['blocks']
}

const text = (heading: string | undefined, ...parts: Part[]) => ({
  blockType: 'text' as const,
  heading,
  text: richText(...parts),
})

export const articles: Sample[] = [
  {
    slug: 'waiting-for-the-shadow',
    title: 'Waiting for the shadow',
    intro: 'Concrete has little colour of its own. What you photograph is the hour of the day.',
    cover: 'georgia-14',
    daysAgo: 6,
    tags: ['technique', 'buildings'],
    tours: ['georgia-tour', 'stefano-tour'],
    blocks: [
      text(
        undefined,
        `At noon a ribbed wall is a grey rectangle. Come back at five and every rib has a black
        twin, the marks of the shuttering boards stand up like the grain in a plank, and the same
        wall is worth an hour. Nothing has changed but the angle of the sun.`,
        `So we plan a day by the compass before we plan it by the map. A front that faces east gets
        the morning, even if that means crossing town twice. One that faces north gets the cloudy
        day, since it has no sun to lose.`,
      ),
      text(
        'While you wait',
        `Walk all the way round once with the camera in its bag. The side that the architect drew
        for the magazines is seldom the best one now that the trees have grown.`,
        [
          'Find where the light will skim the wall, not where it will face it.',
          'Expose for the brightest concrete, and let the shadows go dark.',
          'Let someone walk into the frame. Without a person, nobody can tell how large it is.',
        ],
      ),
    ],
  },
  {
    slug: 'in-praise-of-the-bus-shelter',
    title: 'In praise of the bus shelter',
    intro: 'A roof, a bench and a back wall: the smallest commission was often the freest.',
    cover: 'moldova-01',
    daysAgo: 27,
    tags: ['buildings'],
    tours: ['moldova-tour'],
    blocks: [
      text(
        undefined,
        `A shelter has to keep the rain off six people. After that it may be a wave, a folded
        napkin or a wall of broken tiles, and along a country road you can meet all three before
        lunch.`,
        `They are also the easiest buildings to lose. Nobody lists them, and a wider road or a new
        timetable is enough. When we pass a good one we stop, whatever the plan says.`,
        `If someone is waiting in it, say hello before you lift the camera. It is their bus stop
        first, and they usually know where the next good one is.`,
      ),
    ],
  },
  {
    slug: 'one-bag-two-lenses',
    title: 'One bag, two lenses',
    intro: 'What to carry for a week of stairs, and what will stay in the hotel.',
    cover: 'stefano-10',
    daysAgo: 55,
    tags: ['planning', 'technique'],
    tours: ['georgia-tour'],
    blocks: [
      text(
        undefined,
        `Most people bring four lenses and use two. The wide one is for stairwells and narrow
        streets. The short telephoto is for everything else, because a building seen from across
        the valley keeps its verticals without any help.`,
        `Spend the weight that you save on these:`,
        [
          'A tripod light enough that you take it up the last flight.',
          'A second battery, kept warm in an inside pocket.',
          'A torch, for halls where the power has been off for years.',
          'Shoes with thick soles.',
        ],
      ),
    ],
  },
]
