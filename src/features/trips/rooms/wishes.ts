import { slugify } from '@/lib/base/slug'
import type { RoomType } from './room-types'

export type Wishes = {
  id: string
  name: string
  /** The id of their booking. */
  party: string
  wants?: RoomType
  /** As they typed it. */
  sharesWith?: string
  paysForSingle: boolean
}

export type Suggestion<Guest> = { type: RoomType; guests: Guest[]; reason: string }

const wordsOf = (text = '') => slugify(text).split('-').filter(Boolean)

/** Whom each guest's wish names, by id. A wish that fits two people equally names neither. */
function namedInWishes<Guest extends Wishes>(guests: Guest[]) {
  const named = guests.map((guest) => ({ guest, words: wordsOf(guest.name) }))
  return new Map(
    guests.map((asking) => {
      const wish = new Set(wordsOf(asking.sharesWith))
      const [best, next] = named
        .filter(({ guest }) => guest !== asking)
        .map(({ guest, words }) => ({
          guest,
          matches: words.filter((word) => word.length > 1 && wish.has(word)).length,
          isOfParty: Number(guest.party === asking.party),
        }))
        .filter(({ matches }) => matches)
        .sort((a, b) => b.matches - a.matches || b.isOfParty - a.isOfParty)
      const isTie = next && next.matches === best?.matches && next.isOfParty === best.isOfParty
      return [asking.id, isTie ? undefined : best?.guest]
    }),
  )
}

/** Nobody gets a double bed without having asked for one. */
export const sharedRoomFor = (pair: Pick<Wishes, 'wants'>[]): RoomType =>
  pair.every(({ wants }) => wants === 'double') ? 'double' : 'twin'

const wouldShare = ({ wants, paysForSingle }: Wishes) => wants !== 'single' && !paysForSingle

/** The rooms that follow from what people have said or paid for. Staff decide. */
export function suggestRooms<Guest extends Wishes>(everyone: Guest[], unplaced: Guest[]) {
  const named = namedInWishes(everyone)

  function mateOf(guest: Guest) {
    const chosen = named.get(guest.id)
    if (chosen && named.get(chosen.id) === guest)
      return { mate: chosen, reason: 'They asked for each other.' }
    const party = everyone.filter((each) => each.party === guest.party)
    const mate = party.find((each) => each !== guest)
    const namesNobodyElse = ({ id, sharesWith }: Guest) =>
      !sharesWith || named.get(id)?.party === guest.party
    if (mate && party.length === 2 && party.every((each) => each.wants && namesNobodyElse(each)))
      return { mate, reason: 'They booked together, and both want to share.' }
  }

  return unplaced.flatMap((guest, index): Suggestion<Guest>[] => {
    if (guest.paysForSingle)
      return [{ type: 'single', guests: [guest], reason: 'Pays for a single room.' }]
    const { mate, reason = '' } = mateOf(guest) ?? {}
    if (!mate || unplaced.indexOf(mate) < index) return []
    const guests = [guest, mate]
    return guests.every(wouldShare) ? [{ type: sharedRoomFor(guests), guests, reason }] : []
  })
}

/** What staff should look at twice in a room that they have given. */
export function doubtsAbout(room: { type: RoomType; guests: Wishes[] }, sellsSingles: boolean) {
  return room.guests.flatMap(({ name, wants, paysForSingle }) => {
    if (room.type === 'single')
      return sellsSingles && !paysForSingle ? [`${name} does not pay for a single room.`] : []
    if (paysForSingle) return [`${name} pays for a single room.`]
    return wants && wants !== room.type ? [`${name} asked for a ${wants} room.`] : []
  })
}
