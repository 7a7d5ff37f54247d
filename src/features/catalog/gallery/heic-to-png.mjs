// Runs as a child process: `node heic-to-png.mjs MAX_PIXELS LONG_SIDE < photo.heic > photo.png`.
// It writes nothing for a photo with more than MAX_PIXELS pixels, and fails on a damaged file.
import { buffer } from 'node:stream/consumers'
import { crc32, deflateSync } from 'node:zlib'
import decode from 'heic-decode'
import sharp from 'sharp'
import { isCutOff, readColours } from './heic-boxes.mjs'
import { convertToSrgb, isHdr } from './heic-colour.mjs'

// The decoder logs its errors to stdout, where they would corrupt the PNG.
console.log = console.error

/** Embeds an ICC profile. sharp can convert pixels to a profile, but cannot just attach one. */
function withProfile(/** @type {Buffer} */ png, /** @type {Buffer} */ icc) {
  const AFTER_HEADER = 33
  const content = Buffer.concat([Buffer.from('iCCPicc\0\0', 'latin1'), deflateSync(icc)])
  const chunk = Buffer.concat([Buffer.alloc(4), content, Buffer.alloc(4)])
  chunk.writeUInt32BE(content.length - 4)
  chunk.writeUInt32BE(crc32(content), chunk.length - 4)
  return Buffer.concat([png.subarray(0, AFTER_HEADER), chunk, png.subarray(AFTER_HEADER)])
}

const [maxPixels = 0, longSide] = process.argv.slice(2).map(Number)
const file = await buffer(process.stdin)
if (isCutOff(file)) throw new Error('The file is cut off.')

// sharp can read a HEIC header, though not the pixels. Its limits are turned off, because they
// allow fewer tiles than a phone's photo has.
const { pagePrimary = 0 } = await sharp(file, {
  unlimited: true,
  limitInputPixels: false,
}).metadata()
const picture = (await decode.all({ buffer: file }))[pagePrimary]
if (!picture) throw new Error('The file has no main picture.')
// The package provides the size without decoding, but its types leave the size out.
const size = /** @type {typeof picture & { width: number, height: number }} */ (picture)

if (size.width * size.height <= maxPixels) {
  // The decoder already rotates, mirrors and crops, so the EXIF orientation is not applied again.
  const { data: full, width, height } = await picture.decode()
  const { data, info } = await sharp(full, { raw: { width, height, channels: 4 } })
    .resize(longSide, longSide, { fit: 'inside', withoutEnlargement: true })
    .raw()
    .toBuffer({ resolveWithObject: true })
  const { icc, codes } = readColours(file)
  const profile = isHdr(codes) ? undefined : icc
  if (codes && !profile) convertToSrgb(data, codes)
  const png = await sharp(data, { raw: { width: info.width, height: info.height, channels: 4 } })
    .png({ compressionLevel: 0 })
    .toBuffer()
  process.stdout.write(profile ? withProfile(png, profile) : png)
}
