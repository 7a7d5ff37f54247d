import { createLocalReq, type PayloadRequest } from 'payload'
import { cms } from './cms'

type Params = Record<string, string>

/** A route that its link's token authorises, and that answers with a whole page or file. */
export const sheetRoute =
  (answer: (req: PayloadRequest, token: string, params: Params) => Promise<Response>) =>
  async (request: Request, { params }: { params: Promise<Params> }) =>
    answer(
      await createLocalReq({}, await cms()),
      new URL(request.url).searchParams.get('token') ?? '',
      await params,
    )
