import { recordAction } from '@/lib/endpoint'
import { resendMessage } from './resend-message'

export const resendEndpoint = recordAction('resend', resendMessage, 'The message is on its way.')
