import sharp from 'sharp'
import { expect, test, vi } from 'vitest'
import {
  heic,
  mirrored,
  nclx,
  profile,
  QUARTERS,
  quartersOf,
  turned,
} from '../../../../tests/support/heic'
import { preparePhoto } from './prepare-photo'

vi.setConfig({ testTimeout: 60_000 })

const { orange, green, blue, white } = QUARTERS
const prepare = async (data, name = 'IMG_1.HEIC') => (await preparePhoto({ name, data })).file.data

const dot = () => sharp({ create: { width: 1, height: 1, channels: 3, background: 'red' } })
const tagged = dot()
  .withExif({ IFD3: { GPSLatitudeRef: 'N' } })
  .withMetadata({ orientation: 6 })
const { exif } = await sharp(await tagged.jpeg().toBuffer()).metadata()
const { icc: p3 } = await sharp(await dot().withIccProfile('p3').png().toBuffer()).metadata()

const near = (colours) =>
  colours.map((colour) =>
    colour.map((value) => expect.toSatisfy((got) => Math.abs(got - value) <= 5, `about ${value}`)),
  )

/** What the same numbers mean in Display P3. */
const FROM_P3 = [[215, 93, 31], [0, 163, 70], [39, 81, 208], white]
const grey = (value) => Array(4).fill([value, value, value])

test.each([
  ['plain', {}, [orange, green, blue, white]],
  ['with the general brand of HEIF', { brand: 'mif1' }, [orange, green, blue, white]],
  ['of 10 bits', { frame: 'tenBits', brand: 'heix' }, [orange, green, blue, white]],
  ['after another picture', { before: 'grey' }, [orange, green, blue, white]],
  [
    'turned, as its EXIF also says',
    { properties: [turned(3)], exif },
    [blue, orange, white, green],
  ],
  ['upside down', { properties: [turned(2)] }, [white, blue, green, orange]],
  ['mirrored', { properties: [mirrored()] }, [green, orange, white, blue]],
  ['with a Display P3 profile', { properties: [profile(p3)] }, FROM_P3],
  ['with the codes of Display P3', { properties: [nclx(12, 13)] }, FROM_P3],
  ['with both', { properties: [profile(p3), nclx(12, 13)] }, FROM_P3],
  ['with colours stated on its tile', { tiles: [1, 1], tileProperties: [nclx(12, 13)] }, FROM_P3],
  ['in PQ, at 94 nits', { frame: 'grey', properties: [nclx(9, 16)] }, grey(181)],
  ['in HLG, at 51 nits', { frame: 'grey', properties: [nclx(9, 18)] }, grey(137)],
])('a HEIC photo %s is upright and in sRGB', async (_, options, colours) => {
  expect(await quartersOf(await prepare(heic(options)))).toEqual(near(colours))
})

test('a photo of 48 tiles, as an iPhone takes it, is whole and loses its location', async () => {
  const master = await prepare(
    heic({ tiles: [8, 6], properties: [profile(p3), turned(3)], exif }),
    'a.jpg',
  )
  const stored = await sharp(master).metadata()
  expect([stored.width, stored.height, stored.exif]).toEqual([384, 1024, undefined])
  const lastTile = sharp(master).extract({ left: 0, top: 896, width: 64, height: 128 })
  const [orange, green, blue, white] = FROM_P3
  expect(await quartersOf(await lastTile.png().toBuffer())).toEqual(
    near([blue, orange, white, green]),
  )
})

test.each([
  ['grey', (image) => image.toColourspace('b-w'), [128, 128, 128]],
  ['of 16 bits', (image) => image.toColourspace('rgb16'), [128, 128, 128]],
  ['half transparent', (image) => image.ensureAlpha(0.5), [191, 191, 191]],
])('a PNG that is %s keeps its tone in every size', async (_, change, colour) => {
  const create = { width: 64, height: 64, channels: 3, background: '#808080' } as const
  const data = await change(sharp({ create })).png().toBuffer()
  const { file, sizes } = await preparePhoto({ name: 'a.png', data })
  for (const { data } of [file, ...sizes.values()])
    expect(await quartersOf(data)).toEqual(near(Array(4).fill(colour)))
})

test('an AVIF, which is wrapped in the same way, is still read', async () => {
  const master = await prepare(await dot().resize(8, 8).avif().toBuffer(), 'a.avif')
  expect(await quartersOf(master)).toEqual(near(Array(4).fill([255, 0, 0])))
})

test.each([
  ['cut off in its header', heic().subarray(0, 200), /damaged/],
  ['cut off in its picture', heic().subarray(0, -100), /damaged/],
  ['without its last tiles', heic({ tiles: [4, 4] }).subarray(0, -700), /damaged/],
  ['of 121 megapixels', heic({ tiles: [2, 2], claims: [11_000, 11_000] }), /120 megapixels/],
])('a HEIC photo %s is refused', async (_, data, message) => {
  await expect(prepare(data).then(() => 'taken')).rejects.toThrow(message)
})
