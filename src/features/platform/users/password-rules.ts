const MIN_LENGTH = 8

const SEQUENCES = ['01234567890', 'abcdefghijklmnopqrstuvwxyz', 'qwertyuiop', 'asdfghjkl']

/**
 * The list of common passwords lacks repeats such as "123123123" and sequences such as "87654321".
 */
const isPattern = (password: string) =>
  /^(.{1,4})\1+$/.test(password) ||
  SEQUENCES.some((run) => run.includes(password) || [...run].reverse().join('').includes(password))

/**
 * Returns the reason why a password is too weak, if it is. Payload accepts any three characters.
 */
export async function passwordProblem(password: string, email: string) {
  if (password.trim().length < MIN_LENGTH)
    return `Choose a password of at least ${MIN_LENGTH} characters.`
  const plain = password.trim().toLowerCase()
  if (plain === email) return 'Choose a password that is not the email address.'
  const { dictionary } = await import('@zxcvbn-ts/language-common')
  if (isPattern(plain) || dictionary['passwords-common'].includes(plain))
    return 'This is one of the most common passwords. Choose another, such as four unrelated words.'
}
