import type { MigrateUpArgs } from '@payloadcms/db-mongodb'

/** The reminders' standard wording in version 0.1.0. */
const STANDARD = {
  balanceSoon: {
    subject: 'Your balance is due on {dueDate}',
    body: 'Dear {name},\n\nThe balance of {balance} for {tour}, {dates}, is due on {dueDate}.',
  },
  balanceDue: {
    subject: 'Your balance is now due',
    body: 'Dear {name},\n\nThe balance of {balance} for {tour}, {dates}, is now due. If it is already on its way by transfer, thank you.',
  },
  balanceOverdue: {
    subject: 'Your balance is overdue',
    body: 'Dear {name},\n\nWe have not yet received the balance of {balance} for {tour}, which was due on {dueDate}. Please pay it now, or reply if something is in the way.',
  },
  missingDetails: {
    subject: 'We need your travel details',
    body: 'Dear {name},\n\nTo book the rooms for {tour}, {dates}, we still need some details of each traveller. It takes a few minutes, with your passport at hand.',
  },
  guide: {
    subject: 'Preparing for {tour}',
    body: 'Dear {name},\n\nHere is how to prepare for {tour}, {dates}. The itinerary is on your booking’s page.\n\n{guide}',
  },
  coordinator: {
    subject: 'Your coordinator for {tour}',
    body: 'Dear {name},\n\nFrom now until you are home again, this is who to call:\n\n{coordinator}',
  },
  pickup: {
    subject: 'Where we meet',
    body: 'Dear {name},\n\n{tour} is about to begin. This is where and when we meet:\n\n{meetingPoint}',
  },
}

/**
 * A save used to store every reminder's wording. This removes unedited wording, so that it follows
 * later changes to the standard.
 */
export async function up({ payload }: MigrateUpArgs) {
  const globals = payload.db.connection.collection('globals')
  for (const [name, wording] of Object.entries(STANDARD))
    for (const [part, text] of Object.entries(wording)) {
      const path = `${name}.${part}`
      await globals.updateOne(
        { globalType: 'booking-mail', [path]: text },
        { $unset: { [path]: 1 } },
      )
    }
}
