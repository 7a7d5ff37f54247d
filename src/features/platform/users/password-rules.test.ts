import { expect, test } from 'vitest'
import { passwordProblem } from './password-rules'

const EMAIL = 'nino@example.com'

test.each([
  ['seven77', /8 characters/],
  ['        ', /8 characters/],
  ['Nino@Example.com', /email address/],
  ...['password', 'Password123', 'qwertyuiop', '00000000', '123123123', '87654321', 'abcdefgh'].map(
    (password) => [password, /most common/] as const,
  ),
])('"%s" is refused', async (password, reason) => {
  expect(await passwordProblem(password, EMAIL)).toMatch(reason)
})

test.each(['slab arcade ridge tram', 'k9#Vw2pq', 'ბეტონის ბილიკი'])(
  '"%s" is accepted',
  async (password) => {
    expect(await passwordProblem(password, EMAIL)).toBeUndefined()
  },
)
