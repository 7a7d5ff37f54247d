import { z } from 'zod'
import { accountDay, setDailyBudget } from '../spending'
import type { Campaign, Fields } from '../state'
import { checked, type World } from '../world'
import { adsError, badField, CUSTOMER } from './account'
import { adContent, assertWholeUnits, datesOf, notFound } from './mutate'

const operation = z.object({
  update: z.looseObject({ resourceName: z.string() }),
  updateMask: z.string(),
})

export const updates = z.object({
  mutateOperations: z.array(z.record(z.string(), operation)).min(1),
})

const MASKS: Record<string, string[]> = {
  campaignBudgetOperation: ['amountMicros'],
  campaignOperation: ['startDateTime', 'endDateTime'],
  adOperation: ['finalUrls', 'responsiveSearchAd.headlines', 'responsiveSearchAd.descriptions'],
}

const COLLECTIONS: Record<string, string> = { budget: 'campaignBudgets', ad: 'ads' }

/** Applies the updates to copies, and stores them only if every operation succeeds. */
export function update(world: World, body: unknown) {
  const campaigns = structuredClone(world.state.campaigns)

  function find(name: string) {
    for (const campaign of campaigns) {
      const part = campaign.parts.find(
        ({ kind, id }) => name === `${CUSTOMER}/${COLLECTIONS[kind]}/${id}`,
      )
      if (!part && name !== `${CUSTOMER}/campaigns/${campaign.id}`) continue
      if (campaign.status !== 'removed') return { campaign, fields: (part ?? campaign).fields }
      throw adsError(
        { contextError: 'OPERATION_NOT_PERMITTED_FOR_REMOVED_RESOURCE' },
        'The operation is not allowed for removed resources.',
      )
    }
    throw notFound(name)
  }

  function apply(kind: string, campaign: Campaign, stored: Fields, sent: Fields) {
    if (kind === 'adOperation') {
      stored.ad = checked(adContent, sent, badField)
      campaign.review = world.behaviour.review
      return
    }
    if (kind === 'campaignBudgetOperation') {
      assertWholeUnits(world.state, Number(sent.amountMicros))
      setDailyBudget(world, campaign, Number(sent.amountMicros) / 10_000)
    } else {
      if (sent.startDateTime && (campaign.firstDay ?? '') <= accountDay(world))
        throw adsError(
          { campaignError: 'CANNOT_MODIFY_START_DATE_IF_ALREADY_STARTED' },
          'The start date cannot be changed once the campaign has started.',
        )
      Object.assign(campaign, datesOf(world, sent, campaign))
    }
    Object.assign(stored, sent)
  }

  const mutateOperationResponses = checked(updates, body, badField)
    .mutateOperations.flatMap((each) => Object.entries(each))
    .map(([kind, { update, updateMask }]) => {
      const { resourceName, ...sent } = update
      const mask = updateMask.split(',')
      if (!mask.every((path) => MASKS[kind]?.includes(path)))
        throw badField(`The simulator cannot update ${updateMask} with ${kind}.`)
      // Google silently ignores a field that the mask does not name. The simulator refuses it, so
      // that the mistake shows.
      const unnamed = Object.keys(sent).find((name) => !mask.some((path) => path.startsWith(name)))
      if (unnamed) throw badField(`The update mask does not name ${unnamed}.`)
      const { campaign, fields } = find(resourceName)
      apply(kind, campaign, fields, sent)
      return { [kind.replace('Operation', 'Result')]: { resourceName } }
    })
  world.state.campaigns = campaigns
  return { mutateOperationResponses }
}
