import type { DiscountCodeReport } from '@/features/office/reports/discount-codes'
import type { FunnelReport } from '@/features/office/reports/funnel'
import type { InquiryReport, LeadPage } from '@/features/office/reports/inquiries'
import type { RevenueReport } from '@/features/office/reports/revenue'
import type { VisitorReport } from '@/features/office/reports/visitors'
import { useApiData } from '../panels/loaded'
import { useUrlState } from '../panels/use-url-state'

export const DATES = ['dateFrom', 'dateTo'] as const
export const FILTERS = [...DATES, 'tour', 'country', 'channel', 'verified', 'search'] as const

const report = <T>(path: string, names: readonly string[]) =>
  function useReport(refreshInterval?: number) {
    return useApiData<T>(useUrlState().carry(path, names), refreshInterval)
  }

// Every view reads the same few endpoints, so a figure cannot differ between views.
export const useVisitors = report<VisitorReport>('/api/visitor-analytics', DATES)
export const useInquiries = report<InquiryReport>('/api/analytics/inquiries', FILTERS)
export const useLeads = report<LeadPage>('/api/analytics/leads', [...FILTERS, 'page'])
export const useRevenue = report<RevenueReport>('/api/analytics/revenue', DATES)
export const useFunnel = report<FunnelReport>('/api/analytics/funnel', DATES)
export const useDiscountCodes = report<DiscountCodeReport>('/api/analytics/discount-codes', DATES)
