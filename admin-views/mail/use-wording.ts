import { useFormFields } from '@payloadcms/ui'
import {
  PARTS,
  wordingProblem,
  type Wording,
  type WordingPart,
  type WordingRules,
} from '@/features/platform/mail/wording'

export type ListedMail = {
  name: string
  label: string
  when: string
  previewNote?: string
  wording?: WordingRules
}

const usePart = (name: string, part: WordingPart) =>
  useFormFields(([fields]) => (fields[`${name}.${part}`]?.value as string | undefined) ?? '')

/** A mail's wording as it stands in the form, saved or not. */
export const useWording = (name: string): Wording => ({
  subject: usePart(name, 'subject'),
  body: usePart(name, 'body'),
})

export const isEdited = ({ standard }: WordingRules, typed: Wording) =>
  PARTS.some((part) => typed[part].trim() !== standard[part])

export const hasProblem = (rules: WordingRules, typed: Wording) =>
  PARTS.some((part) => wordingProblem(rules, part, typed[part]))
