export type AddressStatus = 'valid' | 'invalid' | 'disposable' | 'unknown'

export type AddressCheck = {
  isValid: boolean
  status: AddressStatus
  message: string
  suggestion?: string
}

const messages: Record<AddressStatus, string> = {
  valid: 'Email looks good!',
  invalid: 'Please enter a valid email address',
  disposable: 'This looks like a temporary address',
  unknown: 'Could not verify email at this time',
}

/** An address that could not be checked counts as valid. */
export const checkResult = (status: AddressStatus, message = messages[status]): AddressCheck => ({
  isValid: status === 'valid' || status === 'unknown',
  status,
  message,
})
