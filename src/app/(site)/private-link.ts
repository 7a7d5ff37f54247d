import { createLocalReq } from 'payload'
import { cms } from '../cms'

export type LinkRoute = { searchParams: Promise<Record<string, string | string[] | undefined>> }

/** What a page that is reached through a link in a mail needs. */
export async function privateLink({ searchParams }: LinkRoute) {
  const query = await searchParams
  const param = (name: string) => [query[name] ?? ''].flat()[0] ?? ''
  return { token: param('token'), param, req: await createLocalReq({}, await cms()) }
}
