// Reads what the decoder does not report: whether a HEIC file is complete, and its colour space.

/** @typedef {{ type: string, body: Buffer, isCutOff: boolean }} Box */
/** @typedef {{ primaries: number, transfer: number }} Codes Numbered as in ITU-T H.273. */

/** @returns {Box[]} */
function boxesIn(/** @type {Buffer} */ data) {
  const boxes = []
  for (let at = 0; at + 8 <= data.length;) {
    const stated = data.readUInt32BE(at)
    const size = stated === 1 ? Number(data.readBigUInt64BE(at + 8)) : stated || data.length - at
    const body = data.subarray(at + (stated === 1 ? 16 : 8), at + size)
    const type = data.toString('latin1', at + 4, at + 8)
    boxes.push({ type, body, isCutOff: at + size > data.length })
    at += Math.max(size, 8)
  }
  return boxes
}

const bodyOf = (/** @type {Box[]} */ boxes, /** @type {string} */ type) =>
  boxes.find((box) => box.type === type)?.body ?? Buffer.alloc(8)

/** A box's first byte is its version, and later versions have longer ids. */
const idBytes = (/** @type {Buffer} */ body) => (body[0] ? 4 : 2)

/** @returns {Box[]} */
function propertiesOf(/** @type {Box[]} */ meta, /** @type {number | undefined} */ id) {
  const parts = boxesIn(bodyOf(meta, 'iprp'))
  const all = boxesIn(bodyOf(parts, 'ipco'))
  const table = bodyOf(parts, 'ipma')
  const idSize = idBytes(table)
  const size = table.readUInt8(3) & 1 ? 2 : 1
  for (let at = 8; at < table.length;) {
    const length = table.readUInt8(at + idSize)
    const first = at + idSize + 1
    // The top bit of each entry only says whether the property is essential.
    const entry = (/** @type {number} */ index) =>
      all[(table.readUIntBE(first + index * size, size) % 2 ** (size * 8 - 1)) - 1] ?? []
    if (table.readUIntBE(at, idSize) === id)
      return Array.from({ length }, (_, index) => entry(index)).flat()
    at = first + length * size
  }
  return []
}

function firstTileOf(/** @type {Box[]} */ meta, /** @type {number} */ id) {
  const references = bodyOf(meta, 'iref')
  const size = idBytes(references)
  return boxesIn(references.subarray(4))
    .find(({ type, body }) => type === 'dimg' && body.readUIntBE(0, size) === id)
    ?.body.readUIntBE(size + 2, size)
}

/**
 * Reads the colour space of the main picture, not of the depth maps and previews in the file.
 * @returns {{ icc?: Buffer, codes?: Codes }}
 */
export function readColours(/** @type {Buffer} */ file) {
  const meta = boxesIn(bodyOf(boxesIn(file), 'meta').subarray(4))
  const main = bodyOf(meta, 'pitm')
  const id = main.readUIntBE(4, idBytes(main))
  const stated = [id, firstTileOf(meta, id)]
    .flatMap((item) => propertiesOf(meta, item))
    .filter(({ type }) => type === 'colr')
  const ofKind = (/** @type {RegExp} */ kind) =>
    stated.find(({ body }) => kind.test(body.toString('latin1', 0, 4)))?.body.subarray(4)
  const nclx = ofKind(/nclx/)
  return {
    icc: ofKind(/prof|rICC/),
    codes: nclx && { primaries: nclx.readUInt16BE(0), transfer: nclx.readUInt16BE(2) },
  }
}

/** Detects a truncated file, whose missing tiles the decoder would silently leave blank. */
export const isCutOff = (/** @type {Buffer} */ file) =>
  boxesIn(file).some(({ type, isCutOff }) => type === 'mdat' && isCutOff)
