import { readdirSync, readFileSync } from 'node:fs'
import path from 'node:path'
import anyAscii from 'any-ascii'
import { create, type Font } from 'fontkit'
import { withoutInvisibles } from '@/lib/base/plain-text'
import { pairings, type PairingName } from './pairings'

const OTHER_SCRIPTS = ['source-serif-4', 'noto-sans-georgian', 'noto-sans-jp']

/** `label` is for small print and figures. */
export type Face = { pairing: PairingName; role: 'heading' | 'label' | 'text' }

/** The chosen faces come first. Each letter is set in the first family that has it. */
function familiesOf({ pairing, role }: Face) {
  const { display, text } = pairings[pairing]
  const sans = display.kind === 'sans' ? display : text
  const first = { heading: display, label: sans, text }[role]
  return [...new Set([first.id, text.id, ...OTHER_SCRIPTS])]
}

/** A family comes in many files, each with some of its letters. These hold the common ones. */
const isMain = (file: string) => /-(latin|japanese)-\d+-/.test(file)

function listFiles(face: Face) {
  const weight = face.role === 'heading' ? pairings[face.pairing].headingWeight : 400
  return familiesOf(face).flatMap((family) => {
    const folder = path.join(
      /* turbopackIgnore: true */ 'node_modules/@fontsource',
      family,
      'files',
    )
    return readdirSync(/* turbopackIgnore: true */ folder)
      .filter((file) => file.endsWith(`-${weight}-normal.woff`))
      .sort((a, b) => Number(isMain(b)) - Number(isMain(a)))
      .map((file) => path.join(/* turbopackIgnore: true */ folder, file))
  })
}

const files: Record<string, string[] | undefined> = {}
const opened = new Map<string, Font>()

export function fontIn(file: string) {
  const font = opened.get(file) ?? (create(readFileSync(/* turbopackIgnore: true */ file)) as Font)
  opened.set(file, font)
  return font
}

const fileWith = (letter: string, face: Face) =>
  (files[`${face.pairing} ${face.role}`] ??= listFiles(face)).find((file) =>
    fontIn(file).hasGlyphForCodePoint(letter.codePointAt(0) ?? 0),
  )

function standIn(letter: string, face: Face) {
  const [bare = ''] = letter.normalize('NFD')
  return [letter, bare].find((each) => fileWith(each, face)) ?? anyAscii(letter)
}

/** A letter that no font has loses its accents, or is spelt in Latin, so that none prints as a box. */
export const printable = (text: string, face: Face) =>
  withoutInvisibles(text.toWellFormed().normalize())
    .replace(/\r\n?/g, '\n')
    .replace(/[^\P{Cc}\n]/gu, ' ')
    .replace(/[^\n -~]/gu, (letter) => standIn(letter, face))

/** Splits one line of printable text wherever its font changes. */
export function runsOf(text: string, face: Face) {
  if (/^[ -~]+$/.test(text)) return [{ file: fileWith('a', face) as string, text }]
  const runs: { file: string; text: string }[] = []
  for (const letter of text) {
    const file = fileWith(letter, face)
    const last = runs.at(-1)
    if (last && last.file === file) last.text += letter
    else if (file) runs.push({ file, text: letter })
  }
  return runs
}
