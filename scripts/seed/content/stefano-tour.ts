import { richText } from './rich-text'
import { onRoute } from './routes'
import { day, items, review } from './rows'
import type { SampleTour } from './types'

const itinerary = [
  day(
    'Kutaisi: finding your eye',
    `Over breakfast Stefano looks at a few of your pictures and asks what you hope to bring home.
    Then we go out with one lens each. The great relief on the wall of the Green Bazaar is an
    exercise in raking light; the bridges of the Rioni, in choosing where to stand. In the afternoon
    we work on keeping verticals upright at the glass dome of the former parliament, and climb to
    Bagrati Cathedral for dusk over the town.`,
    'Georgia',
  ),
  day(
    'Tskaltubo: interiors',
    `A full day in the spa town, whose sanatoria offer ballrooms, curved staircases and long
    corridors lit from one side. We start at the colonnade of Sanatorium Medea and move on to
    Bathhouse No. 8, where daylight falls through a round opening on to a ring of empty baths. The
    subject is contrast: how to hold a bright window and a dark room in one frame. Some buildings
    have residents or new owners, and we enter only where we are welcome.`,
  ),
  day(
    'Chiatura: a town in section',
    `We leave early to see the Katskhi pillar while mist may still lie in the valley, then descend
    to Chiatura. Manganese made this town, and the gorge arranged it vertically: river and railway
    at the bottom, ore works on the slopes, flats along the rim. We ride the rebuilt cable cars
    between the levels and use long lenses to press cliff and housing into a single plane. Shadow
    fills the gorge early, so we finish at the top.`,
  ),
  day(
    'The road to Tbilisi',
    `A travelling day, with the camera kept to hand. We stop for the furnaces of Zestaponi, seen
    from the public road, and for bus shelters along the old highway, photographing each from the
    same distance to learn how a series is made. After lunch in Gori we drive on to the Chronicle
    of Georgia, above the Tbilisi reservoir. Its pillars are some thirty metres high, and the
    evening’s problem is how to make a picture say so.`,
  ),
  day(
    'Tbilisi: structure and setting',
    `We are at the former Ministry of Highway Construction for the morning light, when its stacked
    floors throw their shadows on one another. From there we go up to the footbridges between the
    Nutsubidze towers, where residents pass with their shopping and give the frame its scale. The
    curved walls of the Palace of Rituals take the afternoon. After dinner each of us lays out five
    pictures from Georgia, and we talk about what is missing.`,
  ),
  day(
    'The Debed canyon',
    `We cross the border at Sadakhlo and follow the Debed into Armenia. At Alaverdi a silent copper
    smelter occupies the floor of the canyon; on the plateau above stand the medieval monasteries
    of Sanahin and Haghpat, whose heavy vaulted halls Armenia’s modernists knew by heart. We
    photograph both kinds of building in the same way and compare the results. The road continues
    past the chemical works of Vanadzor to Dilijan, where we spend the night among wooded hills.`,
    'Armenia',
  ),
  day(
    'Lake Sevan',
    `A tunnel takes us out of the forest and on to a bare plateau, nearly two thousand metres up.
    On the Sevan peninsula is the Writers’ House, by Gevorg Kochar and Mikael Mazmanyan. Both men
    were sent to Norilsk in the purges; Kochar came back to add the rounded lounge that balances
    over the shore on one leg. We stay while the light moves round it, walk up to the churches of
    Sevanavank, and drive to Yerevan after sunset.`,
  ),
  day(
    'Yerevan: modernism in stone',
    `Yerevan is built of volcanic tuff, pink, ochre and grey, and today is about colour. We climb
    the Cascade before the crowds, then look at the twin raised auditoria of the former Rossiya
    cinema and the sunken fountain court of Republic Square metro station. In the afternoon we
    cross the Hrazdan gorge to the Karen Demirchyan Complex, with its roof like opening wings, and
    walk on to the genocide memorial at Tsitsernakaberd, where we look before we photograph.`,
  ),
  day(
    'Aragats: instruments in a landscape',
    `We drive up the southern flank of Mount Aragats to Byurakan, where the domes of the observatory
    stand in a garden. Higher still, at Orgov, Paris Herouni’s radio-optical telescope lies idle:
    a dish fifty-four metres across, set into the mountainside. Both visits depend on permission,
    which we ask for in advance. This is the day for wide views and small figures. If the air is
    clear, Ararat stands across the plain for the whole of the way down.`,
  ),
  day(
    'Zvartnots, and the final edit',
    `Our last subjects are two circles. One is the ruined seventh-century cathedral of Zvartnots;
    the other is the old terminal of the airport that took its name, a concrete ring around a
    control tower, which we see from outside. The afternoon is spent at a table in Yerevan. With
    Stefano you reduce the journey to a dozen pictures and put them in order, and in the evening
    we show the finished sequences to one another.`,
  ),
]

export const stefanoTour: SampleTour = {
  slug: 'stefano-tour',
  run: {
    starts: '10-10',
    ends: '10-19',
    timeZone: 'Asia/Tbilisi',
    capacity: 8,
    minimumGroup: 4,
    priceCents: 270_000,
    bookingFeeCents: 70_000,
    fullyBooked: true,
  },
  page: (ids) => ({
    title: 'ArchiPhoto Tour in Georgia and Armenia',
    position: 20,
    places: 'Georgia and Armenia',
    summary:
      'A travelling workshop from Kutaisi to Yerevan with the photographer Stefano, planned around the hour at which each building is best lit.',
    heroImage: ids.picture('stefano-01'),
    story: richText(
      `Georgia and Armenia were given the same building programme and made different things of it.
      Georgian architects answered steep, green country with concrete and coloured mosaic.
      Armenians, on a high and open plateau, went on cutting stone, so that even a cinema or a
      metro station can look like a relation of the monastery up the road.`,
      `This is a tour for people who want to photograph that difference with care. Each day sets one
      problem, such as scale, contrast or colour, and the timetable follows the sun. Stefano works
      beside you on site and goes through the results in the evening.`,
      `Any camera that you know how to use will do. The aim is to go home with one short, coherent
      series.`,
    ),
    facts: [
      { label: 'Route', value: 'Kutaisi to Yerevan' },
      { label: 'Photography', value: 'All levels; a tripod is useful' },
    ],
    gallery: ids.gallery('stefano'),
    shuffleGallery: true,
    itinerary: onRoute(itinerary, 'stefano', ids),
    stay: { nightsBefore: 1, checkInPlace: 'Kutaisi', nightsAfter: 1, checkOutPlace: 'Yerevan' },
    included: items(
      '11 nights’ accommodation, with breakfast',
      'Photography guidance from Stefano, on site and in review',
      'Transport from Kutaisi to Yerevan',
      'English-speaking guide',
      'Bottled water',
    ),
    excluded: items(
      'Flights',
      'Gratuities',
      'Travel insurance and visas',
      'Food and drinks, except breakfasts',
      'Personal expenses',
    ),
    practical: {
      lodging: 'Three-star hotels and guesthouses along the route, in twin rooms.',
      meals: 'Breakfast each day.',
      transport: 'One minibus, from Kutaisi to Yerevan. Flights are not included.',
      language: 'English.',
      mobility:
        'Not suitable: we walk for several hours a day, on rubble and on stairs without rails.',
      formalities:
        'A passport valid for 6 months after the tour. Check the visa and health rules of Georgia and Armenia for your nationality.',
    },
    logistics: richText(
      `Book your flight out to Kutaisi and your flight home from Yerevan. We travel by minibus, with
      room for tripods, and cross one land border, so check the entry rules of both countries for
      your passport. Georgia uses the lari and Armenia the dram; carry a little of each outside
      the capitals.`,
      `Several days start before sunrise. Autumn is mild in the valleys but can be near freezing at
      Sevan and on Aragats. Many of the places we photograph are homes, workplaces or memorials:
      we ask first, and we do not photograph border posts or military sites.`,
    ),
    inquiry: {
      source: 'Stefano Photography Tour Page',
      heading: 'Tour Inquiry - Stefano Photography Tour',
    },
    photographer: {
      name: 'Stefano',
      role: 'Lead photographer',
      heading: 'Your Photographer',
      biography: richText(
        `Stefano photographs post-war architecture and the life that has grown up around it. He
        works slowly, from a tripod and in available light, and returns to a building until he has
        seen it in more than one kind of weather.`,
        `As a teacher he is more interested in where you stand than in what you carry. Expect to be
        asked to move two paces to the left, and then to be shown why.`,
      ),
      picture: ids.picture('stefano-05'),
      isSample: true,
    },
    reviews: [
      review(
        'photographer',
        `We spent four hours at one building on Lake Sevan and I was not ready to leave. I took
        fewer pictures than on any other trip, and kept more.`,
      ),
      review(
        'designer',
        `The evening reviews were frank and kind. By Armenia I could tell what was wrong with a
        frame before I pressed the shutter.`,
      ),
      review(
        'engineer',
        `Early starts and some long drives, all for good reason. I shall not forget walking up to
        the rim of the telescope at Orgov.`,
      ),
    ],
  }),
}
