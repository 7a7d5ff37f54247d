// Where each day of the sample tours goes, where it ends, and which of the gallery's pictures it has.
import type { PictureName, PictureSet } from './pictures'
import type { SampleIds } from './types'

const positions = {
  Kutaisi: [42.27, 42.7],
  Tskaltubo: [42.33, 42.6],
  Zestaponi: [42.11, 43.04],
  Chiatura: [42.29, 43.29],
  Gori: [41.98, 44.11],
  Tbilisi: [41.72, 44.79],
  Rustavi: [41.55, 45.01],
  Alaverdi: [41.09, 44.66],
  Vanadzor: [40.81, 44.49],
  Dilijan: [40.74, 44.86],
  Sevan: [40.56, 45.01],
  Yerevan: [40.18, 44.51],
  Byurakan: [40.34, 44.27],
  Zvartnots: [40.16, 44.34],
  Chisinau: [47.02, 28.84],
  'Orheiul Vechi': [47.3, 28.97],
  Balti: [47.76, 27.93],
  Comrat: [46.3, 28.66],
  Besalma: [46.17, 28.65],
  'Ceadîr-Lunga': [46.06, 28.83],
} as const

type Row = [places: (keyof typeof positions)[], lodging: string, pictures: PictureName[]]

const KUTAISI = 'A three-star hotel in Kutaisi, near the river'
const TBILISI = 'A three-star hotel in Tbilisi, below the old town'
const YEREVAN = 'A hotel in central Yerevan'
const CHISINAU = 'A hotel in the centre of Chisinau'
const BALTI = 'A simple guesthouse in Balti'
const COMRAT = 'A family guesthouse in Comrat'

const routes: Record<PictureSet, Row[]> = {
  georgia: [
    [['Kutaisi'], KUTAISI, ['georgia-04']],
    [['Tskaltubo'], KUTAISI, ['georgia-02', 'georgia-09']],
    [['Chiatura', 'Zestaponi', 'Kutaisi'], KUTAISI, ['georgia-03', 'georgia-10']],
    [['Gori', 'Tbilisi'], TBILISI, ['georgia-07']],
    [['Tbilisi'], TBILISI, ['georgia-13', 'georgia-05']],
    [['Rustavi', 'Tbilisi'], TBILISI, ['georgia-11', 'georgia-23']],
  ],
  stefano: [
    [['Kutaisi'], KUTAISI, []],
    [['Tskaltubo'], KUTAISI, ['stefano-07']],
    [['Chiatura'], 'A guesthouse above the gorge in Chiatura', ['stefano-06']],
    [['Gori', 'Tbilisi'], TBILISI, []],
    [['Tbilisi'], TBILISI, ['stefano-08', 'stefano-05']],
    [['Alaverdi', 'Vanadzor', 'Dilijan'], 'A guesthouse in the woods of Dilijan', ['stefano-09']],
    [['Sevan', 'Yerevan'], YEREVAN, ['stefano-01']],
    [['Yerevan'], YEREVAN, ['stefano-02', 'stefano-10']],
    [['Byurakan'], YEREVAN, ['stefano-03']],
    [['Zvartnots', 'Yerevan'], YEREVAN, ['stefano-04']],
  ],
  moldova: [
    [['Chisinau'], CHISINAU, ['moldova-09']],
    [['Chisinau'], CHISINAU, ['moldova-03', 'moldova-05']],
    [['Orheiul Vechi', 'Balti'], BALTI, ['moldova-08', 'moldova-01']],
    [['Balti'], BALTI, ['moldova-06']],
    [['Comrat'], COMRAT, ['moldova-10']],
    [['Besalma', 'Ceadîr-Lunga', 'Comrat'], COMRAT, ['moldova-04']],
    [['Chisinau'], CHISINAU, ['moldova-07', 'moldova-11']],
  ],
}

export const onRoute = <Day>(days: Day[], tour: PictureSet, ids: SampleIds) =>
  days.map((day, index) => {
    const [names = [], lodging, pictures = []] = routes[tour][index] ?? []
    const [first, ...morePlaces] = names.map((name) => {
      const [latitude, longitude] = positions[name]
      return { name, latitude, longitude }
    })
    return {
      ...day,
      placeName: first?.name,
      latitude: first?.latitude,
      longitude: first?.longitude,
      morePlaces,
      lodging,
      pictures: pictures.flatMap((name) => ids.picture(name) ?? []),
    }
  })
