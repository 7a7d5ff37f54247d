import { z } from 'zod'
import { endpoint, parseInput } from '@/lib/cms/endpoint'
import { nameCountries } from './country-names'
import { groundIn } from './ground'
import { boxAround } from './outlines'
import { GROUND_SIZE, MAX_LATITUDE, projectionOf, ZOOMS, type View } from './picker-view'

function between(name: string, min: number, max: number) {
  const message = `The ${name} must be a number from ${min} to ${max}.`
  return z.coerce.number(message).min(min, message).max(max, message)
}

const viewSchema = z.object({
  latitude: between('latitude', -MAX_LATITUDE, MAX_LATITUDE),
  longitude: between('longitude', -180, 180),
  zoom: between('zoom', ZOOMS.min, ZOOMS.max),
})

async function groundOf(view: View) {
  const box = boxAround([0, 0], GROUND_SIZE.width, GROUND_SIZE.height)
  const { paths, countries } = await groundIn(projectionOf(view), box, { maxCharacters: 60_000 })
  return { view, paths, names: nameCountries(countries, boxAround([0, 0], 700, 380)) }
}

export type PickerGround = Awaited<ReturnType<typeof groundOf>>

/** The coast, borders and country names for the map on which an editor sets a place. */
export const mapGroundEndpoint = endpoint({
  method: 'get',
  path: '/map-ground',
  allow: 'editor',
  handle: (req) => groundOf(parseInput(viewSchema, req.query)),
})
