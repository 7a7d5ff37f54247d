import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { ROOT } from '../launcher/paths.mjs'
import { featureOf, LEVELS } from './levels.mjs'

const page = fs.readFileSync(path.join(ROOT, 'docs/architecture.md'), 'utf8')
const diagram = /```text\n(.*?)```/s.exec(page)[1].replace(/\(.*\)/g, '')
const [wiring, ...bands] = diagram.split(/─+/)

/** A row is a folder's path and the names of the features in it. */
const rowsOf = (band: string) =>
  [...band.matchAll(/(src\/\S+)\/([^/]*?)(?=src\/|$)/g)].map(([, folder, names]) => ({
    folder,
    features: names.match(/\S+/g) ?? [],
  }))

const foldersIn = (folder: string) =>
  fs
    .readdirSync(path.join(ROOT, folder), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => `${folder}/${name}`)

test('the diagram has the levels that lint checks, in their order', () => {
  expect(bands.map((band) => rowsOf(band).map(({ folder }) => folder))).toEqual(LEVELS)
})

test('it names every domain and feature, and no other', () => {
  const drawn = bands
    .flatMap(rowsOf)
    .filter(({ folder }) => folder.startsWith('src/features/'))
    .flatMap(({ folder, features }) => [folder, ...features.map((name) => `${folder}/${name}`)])
  const domains = foldersIn('src/features')
  const features = domains.flatMap(foldersIn).filter((each) => featureOf(`${each}/`) === each)
  expect(drawn.sort()).toEqual([...domains, ...features].sort())
})

test('the wiring that it names exists', () => {
  const [, ...names] = wiring.match(/\S+/g)
  expect(names.filter((name) => !fs.existsSync(path.join(ROOT, name)))).toEqual([])
})
