import { standardRows } from '@/features/sales/bookings/ready-questions'
import { richText } from './rich-text'
import { onRoute } from './routes'
import { day, items, review } from './rows'
import type { SampleTour } from './types'

const itinerary = [
  day(
    'Kutaisi: market, river and dome',
    `We begin on foot at the Green Bazaar, where Bernard Nebieridze’s relief of ancient Colchis
    covers a whole wall with figures. A small cable car crosses the Rioni to the hilltop park, and
    we walk up to Bagrati Cathedral to consider how much rebuilding a ruin can bear. After lunch we
    drive through the housing districts of the old lorry works to the glass dome built for
    Georgia’s parliament, which sat here only briefly before returning to Tbilisi.`,
  ),
  day(
    'Tskaltubo: the sanatorium town',
    `A short drive brings us to a spa laid out as a ring of palaces around a park. Workers came on
    trade-union vouchers to take the mildly radioactive waters; later, families displaced from
    Abkhazia lived in the rooms for decades. We see the colonnade of Sanatorium Medea, the circular
    shell of Bathhouse No. 8 and Bathhouse No. 6, still in use, with Stalin in relief above its
    entrance. Buildings here are changing hands, so we confirm the interiors on the day.`,
  ),
  day(
    'Chiatura: manganese and ropeways',
    `The road east passes the ferroalloy works at Zestaponi and climbs by the Katskhi pillar, a
    limestone stack with a church on its summit. Chiatura fills the gorge of the Qvirila below.
    Its miners lived on the cliffs and went to work by cable car; we look at what remains of the
    old stations and ride one of the lines that replaced them. The afternoon is for the theatre,
    the ore-loading gantries and the view from the upper districts. Night in Kutaisi.`,
  ),
  day(
    'Through Gori to Tbilisi',
    `We cross the Likhi range from the damp west of the country to the dry east, leaving the
    motorway for village bus shelters and roadside mosaics. In Gori the Stalin Museum is a lesson
    in how architecture makes a cult: an Italianate palace, and before it a small brick house kept
    under a columned canopy. We reach Tbilisi by way of its reservoir, where the dark pillars of
    Zurab Tsereteli’s unfinished Chronicle of Georgia stand in the last of the sun.`,
  ),
  day(
    'Tbilisi: the late modernists',
    `The morning belongs to the former Ministry of Highway Construction, by George Chakhava and
    Zurab Jalaghania, whose office floors are stacked crosswise so that the wooded slope runs on
    beneath them. We continue to the Nutsubidze plateau, where steel footbridges join three housing
    towers to the hillside, and to the mosaics in the grounds of Expo Georgia. The day ends above
    the Mtkvari at Victor Jorbenadze’s Palace of Rituals, a wedding hall with the presence of a
    cathedral.`,
  ),
  day(
    'Rustavi, and a last walk in Tbilisi',
    `Rustavi was built on the steppe to serve a steelworks, and its main avenue reads like a
    timeline: stucco classicism near the factory gates, then the river, then rank upon rank of
    prefabricated slabs. We follow it from end to end. Back in the capital we visit the Chess
    Palace and Alpine Club, set low among the trees of Vera Park, and finish in Sololaki, among the
    painted stairwells and timber galleries of the merchants’ city.`,
  ),
]

export const georgiaTour: SampleTour = {
  slug: 'georgia-tour',
  run: {
    starts: '11-12',
    ends: '11-17',
    deadline: '10-12',
    timeZone: 'Asia/Tbilisi',
    capacity: 8,
    priceCents: 145_000,
  },
  page: (ids) => ({
    title: 'Architecture Tour in Georgia',
    position: 10,
    places: 'Georgia',
    summary:
      'From the sanatoria of Tskaltubo and the ropeways of Chiatura to the boldest concrete in Tbilisi: a crossing of Georgia from west to east.',
    heroImage: ids.picture('georgia-01'),
    story: richText(
      `Soviet architects worked from catalogues of standard parts. In Georgia the ground seldom
      allowed it. Gorges, steep river banks and a long habit of building in stone and timber gave
      them reasons to make exceptions, and they took them: a ministry lifted clear of its hillside,
      a town that commuted by cable car, a registry office with a bell tower.`,
      `This tour follows those exceptions from Kutaisi to Tbilisi. We see the classical spa
      architecture of the Stalin period first and late modernism last, so that the journey runs
      roughly in the order things were built. Between them come the mosaics, reliefs and bus
      shelters on which artists were allowed most freedom.`,
      `You need no training in architecture, and a camera is optional. We make few stops and stay
      long enough at each to walk round the back.`,
    ),
    facts: [
      { label: 'Walking', value: 'Moderate, with many stairs' },
      { label: 'Language', value: 'English' },
    ],
    gallery: ids.gallery('georgia'),
    shuffleGallery: true,
    pinFirstPicture: true,
    showTwoAtATime: true,
    itinerary: onRoute(itinerary, 'georgia', ids),
    asks: 'chosen',
    questions: [
      ...standardRows(),
      { kind: 'medicalNotes' },
      { kind: 'arrival', dueDays: 14 },
      { kind: 'departure', dueDays: 14 },
      {
        kind: 'yesNo',
        label: 'Will you bring a tripod?',
        hint: 'Some interiors need a permit for one.',
      },
    ],
    stay: {
      nightsBefore: 1,
      checkInPlace: 'Kutaisi',
      nightsAfter: 1,
      checkOutPlace: 'Tbilisi',
      arrivalNote: 'Free transfer from Tbilisi to Kutaisi on check-in day.',
    },
    included: items(
      '7 nights’ accommodation, with breakfast',
      'Lunches on every day of the tour',
      'Transport throughout, including fuel',
      'Transfer from Tbilisi to Kutaisi on check-in day',
      'English-speaking guide',
      'Guidance on architecture and photography',
      'Bottled water',
    ),
    excluded: items(
      'Flights',
      'Gratuities',
      'Travel insurance and visas',
      'Food and drinks, except breakfasts and lunches',
      'Personal expenses',
    ),
    practical: {
      lodging: 'Three-star hotels in Kutaisi and Tbilisi, in twin rooms.',
      meals: 'Breakfast and lunch on each day of the tour.',
      transport: 'One minibus throughout. Flights are not included.',
      language: 'English.',
      mobility:
        'Not suitable: we walk for several hours a day, on rubble and on stairs without rails.',
      formalities:
        'A passport valid for 6 months after the tour. Check the visa and health rules of Georgia for your nationality.',
    },
    logistics: richText(
      `Fly to Kutaisi, or to Tbilisi and join our transfer, which takes about four hours. We travel
      in one minibus and change hotels only once.`,
      `Late autumn strips the leaves from the façades and keeps the sun low all day. It also brings
      rain to the west and early dusk everywhere. Bring:`,
      [
        'Boots with thick soles, for rubble and broken glass',
        'A waterproof coat and a warm layer',
        'A torch, for unlit corridors and stairs',
      ],
    ),
    inquiry: {
      source: 'Georgia Architecture Tour Page',
      countdownSource: 'Georgia Tour - Booking Countdown',
    },
    reviews: [
      review(
        'architect',
        `I had taught the highways ministry from one photograph for years. Standing underneath it,
        I understood that the point is the hillside.`,
      ),
      review(
        'historian',
        `Tskaltubo was explained as a place where people had lived, and not as a backdrop. That
        made the whole week for me.`,
      ),
      review(
        'teacher',
        `More stairs than I had bargained for, and a wet day in Chiatura. I would go again for the
        mosaics and the lunches alone.`,
        4,
      ),
    ],
  }),
}
