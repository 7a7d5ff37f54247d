// Wording is stored with each placeholder's key, such as {heldUntil}. Staff read {Seats held until}.
import { placeholders, type Placeholder } from './placeholders'
import { IN_BRACES, inBraces } from './wording'

const keys = Object.keys(placeholders) as Placeholder[]

export function readableName(key: Placeholder) {
  const { label, short }: { label: string; short?: string } = placeholders[key]
  return short ?? label
}

export const toReadable = (stored: string) =>
  stored.replace(IN_BRACES, (whole, inside: string) => {
    const key = keys.find((each) => each === inside)
    return key ? inBraces(readableName(key)) : whole
  })

export const toStored = (typed: string) =>
  typed.replace(IN_BRACES, (whole, inside: string) => {
    const name = inside.trim().toLowerCase()
    const key = keys.find((each) => readableName(each).toLowerCase() === name)
    return key ? inBraces(key) : whole
  })
