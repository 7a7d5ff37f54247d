import type { Payload } from 'payload'
import { drawPicture } from './art'
import { pictures } from './content/pictures'
import { addOnce, ledger } from './ledger'

const AT_A_TIME = 3

export const pictureKey = (name: string) => `gallery-images:${name}`

/** Draws and uploads the sample pictures that were never added, and returns how many there were. */
export async function addPictures(payload: Payload): Promise<number> {
  const known = new Set(await ledger(payload).distinct('_id'))
  const missing = pictures.filter(({ name }) => !known.has(pictureKey(name)))
  if (!missing.length) return 0

  console.log(`Drawing ${missing.length} sample pictures...`)
  const queue = missing.values()
  let done = 0
  const work = async () => {
    for (const { name, caption, focus, drawing } of queue) {
      const { jpeg, alt } = await drawPicture(drawing)
      await addOnce(payload, pictureKey(name), (req) =>
        payload.create({
          collection: 'gallery-images',
          data: { alt, caption, credit: 'Sample illustration', ...focus },
          file: { name: `${name}.jpg`, data: jpeg, mimetype: 'image/jpeg', size: jpeg.length },
          req,
        }),
      )
      done++
      if (done % 5 === 0 || done === missing.length) console.log(`  ${done}/${missing.length}`)
    }
  }
  await Promise.all(Array.from({ length: AT_A_TIME }, work))
  return done
}
