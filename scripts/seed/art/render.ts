import type { Camera, Size } from './camera'
import { frameScene, reflected } from './camera'
import { backToFront } from './depth-order'
import { cypress, person, standUp } from './figures'
import type { Point, Vec } from './geometry'
import { add, bounds, clip, heightAbove, radians, rectangle, unit } from './geometry'
import type { Light } from './light'
import { lightScene } from './light'
import { mix } from './palettes'
import { times } from '../../random'
import type { Brief, Scene } from './scene'
import { birds, skyline } from './scenery'
import { sky } from './sky'
import type { Face } from './solids'
import { face, level, paintGround, withoutJoins } from './solids'
import { fill, outline } from './svg'

const projectToImage = (points: Vec[], camera: Camera) =>
  camera.limits.reduce(clip, points).map(camera.project)

function printFace(face: Face, camera: Camera, light: Light) {
  const shape = projectToImage(face.points, camera)
  const { left, right, top, bottom } = bounds(shape)
  if (right < 0 || left > camera.width || bottom < 0 || top > camera.height) return ''
  const { surface, shadow } = light.tones(face)
  const shadows = light
    .shadowsOn(face)
    .map((points) => projectToImage(points, camera))
    .filter((points) => points.length > 2)
  // Shadows are drawn slightly larger than the surface. Otherwise a lit rim would show around them.
  return fill([shape], surface) + fill(shadows, shadow, 1.8)
}

function printSolids(faces: Face[], camera: Camera, light: Light) {
  const seen = faces.filter(
    ({ kind, plane }) => kind !== 'stand-in' && heightAbove(plane, camera.eye) > 0,
  )
  return backToFront(seen, camera.eye)
    .map((face) => printFace(face, camera, light))
    .join('')
}

function printWater(plan: Point[], reflection: string, camera: Camera, { inks, random }: Brief) {
  const shape = outline(projectToImage(level(plan, 0), camera))
  const ripples = times(46, (i) => {
    const nearness = (i / 46) ** 1.5
    const x = random.between(-100, camera.width)
    const y = camera.horizon + nearness * (camera.height - camera.horizon)
    return `M${x} ${y}h${random.between(60, 160) * (1 + nearness * 2)}`
  })
  return `<clipPath id="pool"><path d="${shape}"/></clipPath><g clip-path="url(#pool)">${reflection}
    <path d="${shape}" fill="${mix(inks.second[0], inks.second[1], 0.35)}" opacity=".66"/>
    <path d="${ripples.join('')}" stroke="${inks.sky[1]}" stroke-width="2.5" opacity=".45"/></g>`
}

/** Long shadows of trees outside the picture, which darken the bottom corner. */
function foregroundShadows({ width, height, groundAt }: Camera, { inks, random }: Brief) {
  return times(random.pick([0, 2, 3, 3]), (i) => {
    const y = height * (0.885 + i * 0.045)
    const length = width * random.between(0.4, 0.62) * (1 + i * 0.18)
    const edge = (side: number) =>
      times(12, (k): Point => {
        const along = k / 11
        return [length * along - 40, y - along * 22 + side * (13 + i * 6) * (1 - along ** 2.4)]
      })
    const shape = [...edge(-1), ...edge(1).toReversed().slice(1)]
    return face(
      shape.map((point) => add(groundAt(point), [0, 0.01, 0])),
      [0, 1, 0],
      inks.ground,
      'stand-in',
    )
  })
}

export function renderScene(scene: Scene, brief: Brief, size: Size) {
  const { inks, random } = brief
  const shot = random.pick(['street', ...(scene.view.shots ?? [])] as const)
  const camera = frameScene(scene, size, shot)
  const bearing = radians((scene.view.sunBearing ?? 50) + random.between(-7, 7))
  const sun = unit([-Math.sin(bearing), random.between(0.3, 0.5), -Math.cos(bearing)])
  const faces = [
    ...withoutJoins(scene.building),
    ...(scene.pool || shot === 'close' ? [] : foregroundShadows(camera, brief)),
    ...(scene.surroundings ?? []),
    ...scene.people.flatMap((at) => standUp(person(random, inks), at, camera, sun)),
    ...(scene.cypresses ?? []).flatMap(({ at, height }) =>
      standUp(cypress(height, inks), at, camera, sun),
    ),
  ]
  const light = lightScene(faces, sun, inks.dark)

  const backdrop = `<g id="backdrop">${sky(camera, brief)}${skyline(scene.skyline, camera, inks, random)}</g>`
  const land = fill([rectangle([0, size.width], [camera.horizon, size.height])], inks.ground[0])
  const ground = [
    paintGround(rectangle([-400, 400], [-400, 400]), inks.ground),
    ...(scene.paving ?? []),
  ]
  const reflection = () =>
    `<use href="#backdrop" transform="matrix(1 0 0 -1 0 ${camera.horizon * 2})"/>${printSolids(faces, reflected(camera), light)}`
  const mirror = random.chance(0.5) ? `matrix(-1 0 0 1 ${size.width} 0)` : 'scale(1)'

  return `<svg xmlns="http://www.w3.org/2000/svg" width="${size.width}" height="${size.height}">
    <g transform="${mirror}" stroke-linejoin="bevel">
      ${backdrop}${birds(camera, inks, random)}${land}
      ${ground.map((face) => printFace(face, camera, light)).join('')}
      ${scene.pool ? printWater(scene.pool, reflection(), camera, brief) : ''}
      ${printSolids(faces, camera, light)}
    </g></svg>`
}
