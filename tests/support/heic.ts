// Builds HEIC files from small HEVC frames, as a phone or camera does. Each frame is 128 by 64
// pixels.
import sharp from 'sharp'

export const QUARTERS = {
  orange: [200, 100, 50],
  green: [40, 160, 80],
  blue: [50, 80, 200],
  white: [230, 230, 230],
}

const EIGHT_BITS =
  'AQNwAAAAAAAAAAAAHvAA/P34+AAADwMgAAEAGEABDAH//wNwAAADAJAAAAMAAAMAHroCQCEAAQArQgEBA3AAAAMAkAAAAwAAAwAeoBAgQWW6kkprm4EBAwIAAAMAAgAAAwACECIAAQAHRAHBcrAiQA=='

/**
 * The `hvcC` and `mdat` boxes that `heif-enc -q 90 -p x265:info=0` writes for an image of
 * `QUARTERS` or of plain #808080.
 */
const FRAMES = {
  quarters: [
    EIGHT_BITS,
    'AAAAyCgBrwY4Wvz9N6o3///KQx6H9kfKq+DdZf35ksj/SOY//8yCiXvb1DyyMIm/iQq2jUHVdA9fIBkpHvAdhHfAXajLdc0Q/ANBuMrloE7sRQKqR2LCHYhv2nAtu1cxTrq35nv2XmScBpcc1iskVN19USwSNZZCod1nizXbImpMzHc01qIzHZlCN07y//rr8JfQ+UI/QQz41YQckn6/P9Kvn83Wpx52+2Kfe5dEjMGQGpBQi9J69FAcUU/3sarD6/Csfc8C2jH+6bN4',
  ],
  tenBits: [
    'AQQIAAAAAAAAAAAAHvAA/P36+gAADwMgAAEAF0ABDAH//wQIAAADAJ24AAADAAAeugJAIQABACpCAQEECAAAAwCduAAAAwAAHqAQIEE2W6kkprm4EBAwIAAAAwAgAAADACEiAAEAB0QBwXKwIkA=',
    'AAAAVygBrwY4Wvz9N6Qf///KGd6H9kfKq8G6y/wLK5H+kSd//5hwd+EVYl+v9DPeO/Zn/9zs75fn99vt+3RKe+hDXC9ZIjNRIWS/7KNd/4YMbD63osfdN6kSYA==',
  ],
  grey: [EIGHT_BITS, 'AAAAEigBrwY4W4r2qrrtISwmr2JduA=='],
}

const number = (bytes) => (value) => Buffer.from(value.toString(16).padStart(bytes * 2, '0'), 'hex')
const [u16, u32] = [number(2), number(4)]
const join = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)))
const box = (type, ...parts) => join(u32(join(...parts).length + 8), type, ...parts)
const fullBox = (type, ...parts) => box(type, u32(0), ...parts)
const size = (width, height) => fullBox('ispe', u32(width), u32(height))

export const turned = (quartersToTheLeft) => box('irot', [quartersToTheLeft])
export const mirrored = () => box('imir', [1])
export const profile = (icc) => box('colr', 'prof', icc)
export const nclx = (primaries, transfer) =>
  box('colr', 'nclx', u16(primaries), u16(transfer), u16(6), [0x80])

function frameItem(name, properties = []) {
  const [settings, data] = FRAMES[name].map((text) => Buffer.from(text, 'base64'))
  return { type: 'hvc1', data, properties: [box('hvcC', settings), size(128, 64), ...properties] }
}

/**
 * Builds a HEIC file. `tiles` gives the columns and rows of a grid, and `claims` overrides the size
 * that the grid declares. `before` adds another picture ahead of the main one.
 */
export function heic({ frame = 'quarters', properties = [], brand = 'heic', ...more } = {}) {
  const { tiles, tileProperties, claims, exif, before } = more
  const items = before ? [frameItem(before, [nclx(9, 16)])] : []
  const main = items.length + 1
  const references = []
  if (tiles) {
    const [width, height] = claims ?? [tiles[0] * 128, tiles[1] * 64]
    const data = join([0, 0, tiles[1] - 1, tiles[0] - 1], u16(width), u16(height))
    items.push({ type: 'grid', data, properties: [size(width, height), ...properties] })
    const tile = { ...frameItem(frame, tileProperties), hidden: true }
    const ids = Array.from({ length: tiles[0] * tiles[1] }, () => items.push(tile))
    references.push(box('dimg', u16(main), u16(ids.length), ...ids.map(u16)))
  } else items.push(frameItem(frame, properties))
  if (exif) {
    const id = items.push({ type: 'Exif', data: join(u32(6), exif), properties: [] })
    references.push(box('cdsc', u16(id), u16(1), u16(main)))
  }

  const all = [...new Set(items.flatMap((item) => item.properties))]
  const each = (write) => Buffer.concat(items.map((item, index) => write(item, u16(index + 1))))
  const start = join(box('ftyp', brand, u32(0), 'mif1', 'heic'))
  const names = each(({ type, hidden }, id) =>
    box('infe', [2, 0, 0, hidden ? 1 : 0], id, u16(0), type, [0]),
  )
  const uses = each(({ properties }, id) =>
    join(id, [properties.length, ...properties.map((it) => 0x81 + all.indexOf(it))]),
  )
  function meta(at) {
    const places = each(({ data }, id) =>
      join(id, u16(0), u16(1), u32((at += data.length) - data.length), u32(data.length)),
    )
    return fullBox(
      'meta',
      fullBox('hdlr', u32(0), 'pict', Buffer.alloc(13)),
      fullBox('pitm', u16(main)),
      fullBox('iloc', [0x44, 0], u16(items.length), places),
      fullBox('iinf', u16(items.length), names),
      references.length ? fullBox('iref', ...references) : '',
      box('iprp', box('ipco', ...all), fullBox('ipma', u32(items.length), uses)),
    )
  }
  const content = each(({ data }) => data)
  return join(start, meta(start.length + meta(0).length + 8), box('mdat', content))
}

/** The stored colour in the middle of each quarter, row by row. */
export async function quartersOf(image) {
  const { data, info } = await sharp(image, { ignoreIcc: true })
    .raw()
    .toBuffer({ resolveWithObject: true })
  const at = (x, y) => ((y * info.height * info.width + x * info.width) / 4) * info.channels
  return [at(1, 1), at(3, 1), at(1, 3), at(3, 3)].map((from) => [...data.subarray(from, from + 3)])
}
