import { z } from 'zod'
import { emailProblem, plainEmail } from '@/lib/base/email-address'
import { optionalLine, requiredLine } from '@/lib/base/input'

const required = (message: string) => z.string(message).min(1, message)

/**
 * A malformed address is treated like an unknown one, except that a look-alike letter is reported.
 */
const email = requiredLine('Email', 320).transform((typed, context) => {
  const address = plainEmail(typed)
  const problem = address && emailProblem(address)
  if (problem) context.addIssue(problem)
  return address ?? typed.toLowerCase()
})
const password = required('Password is required.')
const code = optionalLine('The code', 100)

export const signInSchema = z.object({ email, password, code })
export type SignIn = z.output<typeof signInSchema>

export const forgotSchema = z.object({ email })

export const resetSchema = z.object({ token: required('The token is missing.'), password, code })
export type Reset = z.output<typeof resetSchema>

export const confirmSchema = z.object({
  currentPassword: required('Enter your current password.'),
})

export const setUpSchema = z.object({ setUp: required('Start the set-up first.'), code })
