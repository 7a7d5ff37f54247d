import { expect, test } from 'vitest'
import { doubtsAbout, suggestRooms, type Wishes } from './wishes'

const guest = (name: string, wishes: Partial<Wishes> = {}): Wishes => ({
  id: name,
  name,
  party: name,
  paysForSingle: false,
  ...wishes,
})

const suggested = (everyone: Wishes[], unplaced = everyone) =>
  suggestRooms(everyone, unplaced).map(({ type, guests }) => [type, ...guests.map(({ id }) => id)])

test('two who name each other are suggested, however they spell it', () => {
  const guests = [
    guest('Jörg Müller', { sharesWith: 'my friend NINO' }),
    guest('Ana Popa', { sharesWith: 'Nino' }),
    guest('ნინო Beridze', { sharesWith: 'jorg muller, please' }),
  ]
  expect(suggested(guests)).toEqual([['twin', 'Jörg Müller', 'ნინო Beridze']])
})

test('a first name that two people have names neither, unless one is of the same party', () => {
  const anas = [guest('Ana Popa', { sharesWith: 'Bo' }), guest('Ana Rusu', { sharesWith: 'Bo' })]
  expect(suggested([...anas, guest('Bo Ek', { sharesWith: 'Ana' })])).toEqual([])
  expect(suggested([...anas, guest('Bo Ek', { sharesWith: 'Ana Rusu' })])).toEqual([
    ['twin', 'Ana Rusu', 'Bo Ek'],
  ])
  expect(suggested([...anas, guest('Bo Ek', { sharesWith: 'Ana', party: 'Ana Popa' })])).toEqual([
    ['twin', 'Ana Popa', 'Bo Ek'],
  ])
})

test('a double needs both to ask for it', () => {
  const pair = (wants: Wishes['wants']) => [
    guest('Ana', { party: 'one', wants: 'double' }),
    guest('Bo', { party: 'one', wants }),
  ]
  expect(suggested(pair('double'))).toEqual([['double', 'Ana', 'Bo']])
  expect(suggested(pair('twin'))).toEqual([['twin', 'Ana', 'Bo']])
  expect(suggested(pair('single'))).toEqual([])
  expect(suggested(pair(undefined))).toEqual([])
})

test('a party of two is not paired if one of them asks for someone else', () => {
  const party = { party: 'one', wants: 'twin' } as const
  const guests = [guest('Ana', { ...party, sharesWith: 'Cy' }), guest('Bo', party), guest('Cy')]
  expect(suggested(guests)).toEqual([])
})

test('whoever pays for a single room is suggested for one, and not for sharing', () => {
  const ana = guest('Ana', { sharesWith: 'Bo' })
  const bo = guest('Bo', { sharesWith: 'Ana', paysForSingle: true })
  expect(suggested([ana, bo, guest('Cy', { wants: 'single' })])).toEqual([['single', 'Bo']])
})

test('nobody is suggested with someone who has a room', () => {
  const [ana, bo] = [guest('Ana', { sharesWith: 'Bo' }), guest('Bo', { sharesWith: 'Ana' })]
  expect(suggested([ana, bo], [ana])).toEqual([])
})

test('a room that goes against a wish or a payment says so', () => {
  const guests = [guest('Ana', { paysForSingle: true }), guest('Bo', { wants: 'twin' })]
  expect(doubtsAbout({ type: 'double', guests }, true)).toEqual([
    'Ana pays for a single room.',
    'Bo asked for a twin room.',
  ])
  const single = { type: 'single' as const, guests: [guest('Cy')] }
  expect(doubtsAbout(single, true)).toEqual(['Cy does not pay for a single room.'])
  expect(doubtsAbout(single, false)).toEqual([])
})
