import { verifiedAt } from '@/features/platform/address-check/stored-status'
import type { Inquiry } from '@/payload-types'

/** An inquiry as the staff API returns it. */
export function inquiryAnswer(inquiry: Inquiry, tourTitle: string | undefined) {
  const verified = verifiedAt(inquiry)
  return {
    id: inquiry.id,
    name: inquiry.name,
    email: inquiry.email ?? null,
    phone: inquiry.phone || null,
    message: inquiry.message ?? '',
    source: inquiry.source || null,
    status: inquiry.status,
    tourInterest: tourTitle ?? (inquiry.tourInterest || null),
    country: inquiry.country ?? null,
    city: inquiry.city ?? null,
    created_at: inquiry.createdAt,
    verificationStatus: inquiry.verificationStatus ?? null,
    verified_at: verified,
    verifiedAt: verified,
    email_verified: Boolean(verified),
    emailVerified: Boolean(verified),
  }
}
