import { createLocalReq } from 'payload'
import { cms } from '../cms'

export type LinkRoute = { searchParams: Promise<Record<string, string | string[] | undefined>> }

/** What a page that is reached through a link in a mail needs. */
export async function privateLink({ searchParams }: LinkRoute) {
  const { token } = await searchParams
  return {
    token: typeof token === 'string' ? token : '',
    req: await createLocalReq({}, await cms()),
  }
}
