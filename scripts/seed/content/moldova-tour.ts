import { richText } from './rich-text'
import { onRoute } from './routes'
import { day, items, review } from './rows'
import type { SampleTour } from './types'

const itinerary = [
  day(
    'Chisinau: the rebuilt centre',
    `Earthquake and war left much of Chisinau in ruins, and the city was rebuilt along its old grid
    in pale local limestone. We walk the length of Stefan cel Mare Boulevard, from the Academy of
    Sciences to Government House, the Opera and Ballet Theatre and the Parliament, shaped like an
    open book. Opposite stands the mirrored tower of the Presidency. Our photographer uses the walk
    to see how each of us works, and we end at the lake of Valea Morilor.`,
  ),
  day(
    'Chisinau: the circus and the towers',
    `We start at the State Circus, a drum ringed with slanting concrete supports, with a pair of
    acrobats over the door. Next comes Romanita, the round residential tower named after the
    camomile flower, whose balconies have been filled in one by one to their owners’ taste. After
    lunch we look for mosaics in the Botanica district. Towards evening we reach the City Gates,
    two stepped blocks of flats that face each other across the airport road.`,
  ),
  day(
    'North to Balti',
    `The drive could be done in little over two hours, and we give it most of the day. Moldova’s
    country bus shelters were decorated individually, with grapes, storks, dancers and plain
    geometry in tile and pebble, and we stop for the best that survive. A detour leads to Orheiul
    Vechi, where a monastery is cut into the limestone above a loop of the Raut. We reach Balti in
    time to see its long central square at dusk.`,
  ),
  day(
    'Balti: an industrial city',
    `The chief city of the north made electrical equipment, farm machinery, sugar and sunflower oil,
    and its factories put their best face to the street. We spend the morning among gatehouses,
    workers’ clubs and decorated gable ends, then visit the Vasile Alecsandri Theatre and the
    Cathedral of Saints Constantine and Helena, from the city’s Romanian period. The afternoon is
    left open for working alone around the market and the railway. After dinner we review the first
    pictures together.`,
  ),
  day(
    'South to Gagauzia',
    `Our longest drive runs from the northern plain through the wooded Codru hills and out on to the
    dry Bugeac steppe. Gagauzia is an autonomous region whose people are Orthodox Christians and
    speak a Turkic language. In Comrat, its capital, Lenin still stands before the government
    building, a short walk from the yellow cathedral of Saint John the Baptist. We arrive for the
    late light and practise asking a stranger for a portrait, with our guide to interpret.`,
  ),
  day(
    'Gagauzia: villages of the steppe',
    `Each large village had its house of culture, with a stage, a library and often a mosaic, and
    some are still opened every morning. We visit those whose caretakers can receive us. At Besalma
    there is a wooden windmill, and a museum of Gagauz life founded by the schoolteacher and poet
    Dmitri Kara Çoban. We continue through Ceadîr-Lunga and return by Congaz, photographing wells,
    painted gates and collective-farm signs against a very large sky.`,
  ),
  day(
    'Back to Chisinau',
    `We return to the capital in the morning and go first to the Eternity memorial, where five red
    stone rifles lean together over a flame. The middle of the day is yours to revisit a building
    that defeated you earlier in the week; the minibus will take you. In the afternoon we sit down
    with our photographer to choose and order a set of pictures, and afterwards walk out for a last
    evening in the low streets of the old town.`,
  ),
]

export const moldovaTour: SampleTour = {
  slug: 'moldova-tour',
  run: {
    starts: '10-25',
    ends: '10-31',
    timeZone: 'Europe/Chisinau',
    capacity: 8,
    priceCents: 215_000,
    bookingFeeCents: 65_000,
    fullyBooked: true,
  },
  page: (ids) => ({
    title: '7-Days tour in Moldova with a guest photographer',
    position: 30,
    places: 'Moldova',
    summary:
      'The white towers of Chisinau, the factories of Balti and the steppe villages of Gagauzia, with a stop for every good bus shelter on the way.',
    heroImage: ids.picture('moldova-01'),
    story: richText(
      `Moldova has few famous buildings and an unusual number of intact ordinary ones. Little was
      pulled down after independence, and so whole streets remain as their planners drew them: the
      flats, the school, the cinema, and the mosaic that told you which was which.`,
      `We travel the length of the country with a guest photographer, from the capital north to
      Balti and south to Gagauzia. The work is documentary. We look at how these places are used,
      mended and altered, and we take time to talk to the people who hold the keys.`,
      `The tour suits anyone who likes to look slowly, whether with a view camera or a phone.`,
    ),
    facts: [
      { label: 'Route', value: 'Chisinau, Balti, Gagauzia' },
      { label: 'Walking', value: 'Easy, mostly on pavements' },
    ],
    gallery: ids.gallery('moldova'),
    itinerary: onRoute(itinerary, 'moldova', ids),
    stay: { nightsBefore: 1, checkInPlace: 'Chisinau', nightsAfter: 1, checkOutPlace: 'Chisinau' },
    included: items(
      '8 nights’ accommodation, with breakfast',
      'Photography guidance',
      'Transport throughout',
      'English-speaking guide',
      'Local recommendations',
      'Itinerary planning and logistics',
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
      lodging: 'A three-star hotel in Chisinau and simple guesthouses elsewhere, in twin rooms.',
      meals: 'Breakfast each day.',
      transport: 'One minibus, from Chisinau and back. Flights are not included.',
      language: 'English.',
      mobility:
        'Not suitable: we walk for several hours a day, on rubble and on stairs without rails.',
      formalities:
        'A passport valid for 6 months after the tour. Check the visa and health rules of Moldova for your nationality.',
    },
    logistics: richText(
      `Concrete Trails organises the tour: we plan the route, book the hotels, arrange visits and
      travel with you. The guest photographer leads the teaching, and a local guide interprets
      from Romanian and Russian.`,
      `The tour begins and ends in Chisinau, whose airport is about half an hour from the centre. We
      travel by minibus and do not enter Transnistria. Hotels outside the capital are simple and
      clean. Bring a warm coat for misty mornings, and some Moldovan lei for the villages.`,
    ),
    inquiry: {
      source: 'Moldova Photography Tour Page',
      heading: 'Tour Inquiry - Moldova Photography Tour',
    },
    photographer: {
      name: 'Guest photographer',
      role: 'Lead photographer',
      heading: 'Your Photographer',
      biography: richText(
        `Our guest is a documentary photographer whose subject is the public building in the small
        town: the bus station, the canteen, the hall where weddings and elections are held.`,
        `The teaching is done mostly on the pavement, one person at a time. It covers working in flat
        light, including people without staging them, and building a series from modest things.`,
      ),
      picture: ids.picture('moldova-08'),
      isSample: true,
    },
    reviews: [
      review(
        'illustrator',
        `I came for the circus and went home with thirty bus shelters. Nobody ever sighed when I
        asked to stop the van.`,
      ),
      review(
        'town planner',
        `A caretaker in Gagauzia unlocked the hall, put on the stage lights and made us tea. I could
        never have arranged that by myself.`,
      ),
      review(
        'photographer',
        `The drive south is long and the weather was grey. I learnt to like grey, which was worth
        the journey.`,
        4,
      ),
    ],
  }),
}
