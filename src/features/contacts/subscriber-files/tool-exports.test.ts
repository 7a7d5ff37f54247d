import { expect, test } from 'vitest'
import { readList } from './read-list'

const AT = '2023-01-02 10:00:00'
const LATER = '2024-03-01 09:00:00'
const MAILCHIMP = `Email Address,First Name,Last Name,Address,Phone Number,MEMBER_RATING,OPTIN_TIME,OPTIN_IP,CONFIRM_TIME,CONFIRM_IP,LATITUDE,LONGITUDE,GMTOFF,DSTOFF,TIMEZONE,CC,REGION,LEID,EUID,NOTES,TAGS`
const CHIMP = `@,Ana,Ruiz,,,2,${AT},192.0.2.1,${AT},192.0.2.1,'41.7,'44.8,'4,'4,asia/tbilisi,ge,tb,7,ab12,,`

/** Each row begins with what it must be read as: in good standing, left, waiting or never on the list. */
const EXPORTS = {
  Mailchimp: `${MAILCHIMP},LAST_CHANGED
    ok ${CHIMP},${LATER}`,
  'Mailchimp, unsubscribed': `${MAILCHIMP},UNSUB_TIME,UNSUB_CAMPAIGN_TITLE,UNSUB_CAMPAIGN_ID,UNSUB_REASON,UNSUB_REASON_OTHER
    left ${CHIMP},${LATER},Spring,c1,NORMAL,`,
  'Mailchimp, cleaned': `${MAILCHIMP},CLEAN_TIME,CLEAN_CAMPAIGN_TITLE,CLEAN_CAMPAIGN_ID
    left ${CHIMP},${LATER},Spring,c1`,
  Ghost: `id,email,name,note,subscribed_to_emails,complimentary_plan,stripe_customer_id,created_at,deleted_at,labels,tiers,gift_id
    ok 64aa,@,Ana,Met in Riga,true,false,,${AT},,vip,,
    left 64ab,@,Bo,,false,true,cus_1,${AT},,,Gold,`,
  Substack: `email,active_subscription,expiry,plan,email_disabled,prefer_digests,created_at,first_payment_at
    ok @,false,,other,false,false,${AT},
    ok @,true,${LATER},yearly,false,true,${AT},${AT}
    left @,false,,other,true,false,${AT},`,
  'Substack, dashboard': `Email,Name,Type,Stripe plan,Cancel date,Start date,Subscriber country,Subscription source (free),Activity
    ok @,Ana,Free,,${LATER},${AT},FR,direct,0`,
  MailerLite: `Subscriber,Sent,Opens,Clicks,Subscribed,Location,Name,Last name,Company,Phone,Groups
    ok @,1,0,0,${AT},Georgia,Ana,Ruiz,,,Fair;Talk
    ok @,0,0,1,${LATER},,,,,,`,
  Brevo: `CONTACT ID;EMAIL;LASTNAME;FIRSTNAME;SMS;DOUBLE_OPT-IN;EXT_ID;ADDED_TIME;MODIFIED_TIME;_SUBSCRIBED;_BLOCKLISTED
    ok 1;@;Ruiz;Ana;;Yes;;18-06-2024;04-07-2024;['email_marketing'];['sms_marketing']
    left 2;@;;;;;;18-06-2024;04-07-2024;;['email_marketing', 'sms_marketing']`,
  Sendinblue: `EMAIL;EMAIL_BLACKLISTED;SMS_BLACKLISTED
    ok @;No;Yes
    left @;Yes;No`,
  Kit: `first_name,email,created_at,status,tags,city,state,country,referrer,utm_source
    ok Ana,@,${AT},active,,Bend,OR,US,,
    ok Bo,@,${AT},cold,,,,,,
    left Cy,@,${AT},cancelled,,,,,,
    left Di,@,${AT},complained,,,,,,`,
  Klaviyo: `Email,Klaviyo ID,State / Region,Email Marketing Consent,Email Marketing Consent Timestamp,SMS Marketing Consent,Email Suppression Reason,Historic Number Of Orders,Last Open
    ok @,01HX,Kent,SUBSCRIBED,${AT},UNSUBSCRIBED,,0,${AT}
    left @,01HY,,UNSUBSCRIBED,,,,1,
    left @,01HZ,,SUBSCRIBED,${AT},,HARD_BOUNCE,1,
    never @,01HA,,NEVER_SUBSCRIBED,,,,1,`,
  Buttondown: `id,secondary_id,email,notes,subscriber_type,referrer_url,creation_date,ip_address,subscription_date,unsubscription_date,tags,metadata
    ok a1,1,@,,regular,,${AT},,${AT},,[],{}
    ok a2,2,@,,churned,,${AT},,${AT},,,
    waiting a3,3,@,,unactivated,,${AT},,,,,
    left a4,4,@,,unsubscribed,,${AT},,${AT},${LATER},,
    left a5,5,@,,undeliverable,,${AT},,${AT},,,`,
  Beehiiv: `email,status,tier,created_at,stripe_customer_id,Free Tier,unsubscribed_at
    ok @,active,free,${AT} UTC,,Yes,
    left @,inactive,free,${AT} UTC,,Yes,
    left @,active,premium,${AT} UTC,,No,${LATER} UTC
    waiting @,validating,free,${AT} UTC,,Yes,`,
  'Constant Contact': `Email address,First name,Email status,Email permission status,Email Opt-in Date,Email Opt-out Date,Email Lists,Source Name,Created At
    ok @,Ana,Active,Express,${AT} -0500,,General,Added by you,${AT} -0500
    ok @,Bo,Active,Implied,${LATER} -0500,${AT} -0500,General,Website,${AT} -0500
    left @,Cy,Unsubscribed,,,${LATER} -0500,,Website,${AT} -0500
    waiting @,Di,Awaiting confirmation,,,,,Website,${AT} -0500`,
  'Campaign Monitor': `Name,Email Address,Date Status Changed,Date Joined,State
    ok Ana,@,${AT},${AT},Active
    left Bo,@,${LATER},${AT},Unsubscribed
    left Cy,@,${LATER},${AT},Deleted`,
  EmailOctopus: `Identifier,Email address,First name,Tags,Status,Created,Last changed
    ok a-1,@,Ana,,SUBSCRIBED,${AT},${AT}
    waiting a-2,@,Bo,,PENDING,${AT},${AT}`,
  Sendy: `Name,Email,Joined,Last activity,Status,IP address,Country code,Opt-in method
    ok Ana,@,${AT},${AT},Active,,DE,Double opt-in
    left Bo,@,${AT},${AT},Marked as spam,,,`,
  Listmonk: `uuid,email,name,attributes,status,created_at,updated_at
    ok a-1,@,Ana,"{""city"": ""Riga""}",enabled,${AT},${AT}
    left a-2,@,Bo,{},blocklisted,${AT},${AT}`,
  MailPoet: `Email,First name,Subscription time,Confirmation time,IP,List status,Global status,List
    ok @,Ana,${AT},${AT},192.0.2.1,subscribed,subscribed,Newsletter mailing list
    left @,Bo,${AT},${AT},,subscribed,bounced,Newsletter mailing list
    waiting @,Cy,${AT},,,subscribed,unconfirmed,Newsletter mailing list`,
  HubSpot: `Record ID,Email,Contact owner,Lead Status,Marketing contact status,Unsubscribed from all email,Opted out of email: Marketing Information,Email hard bounce reason,Create Date,Last Activity Date
    ok 1,@,Maria,New,Marketing contact,,,,${AT},
    left 2,@,,,Marketing contact,true,,,${AT},${AT}
    left 3,@,,,Marketing contact,,true,,${AT},
    left 4,@,,,Marketing contact,,,UNKNOWN_USER,${AT},
    never 5,@,,,Non-marketing contact,,,,${AT},`,
  Shopify: `Customer ID,Email,Accepts Email Marketing,Default Address Company,Default Address City,Default Address Country Code,Accepts SMS Marketing,Total Spent,Total Orders,Note,Tax Exempt,Tags
    ok '11,@,yes,,Riga,LV,no,0.00,0,,no,
    left '12,@,no,,,,yes,10.00,1,,no,`,
  Wix: `First Name,Email 1,Email 2,Phone 1,Labels,Created At (UTC+0),Email subscriber status,SMS subscriber status,Last Activity,Last Activity Date (UTC+0),Source,Language
    ok Ana,@,,,Fair,${AT},Subscribed,Never subscribed,Submitted a form,${AT},Form Submission,en
    never Bo,@,,,,${AT},Never subscribed,Subscribed,,,Manual,
    left Cy,@,,,,${AT},Unsubscribed,,,,Manual,`,
  Squarespace: `Email,Created On,Order Count,Last Order Date,Total Spent,Member Since,Subscriber Since,Subscriber Source,Mailing Lists,Has Account,Accepts Marketing
    ok @,${AT},0,,0,,${AT},Newsletter Block,News,false,true
    left @,${AT},1,${AT},10,,,,,true,false`,
  'Google Contacts': `First Name,Middle Name,Last Name,Nickname,File As,Organization Name,Birthday,Notes,Photo,Labels,E-mail 1 - Label,E-mail 1 - Value,Phone 1 - Label,Phone 1 - Value
    ok Ana,M,Ruiz,,,Acme,--12-09,,,* myContacts ::: Fair,* Home,@ ::: other@example.org,Mobile,+44 20 7946 0000`,
  Outlook: `Title,First Name,Last Name,Job Title,Business City,Home Phone,Anniversary,Birthday,Categories,E-mail Address,E-mail Type,E-mail Display Name,Gender,Initials,Priority,Private,Sensitivity
    ok ,Ana,Ruiz,Architect,Riga,,0/0/00,0/0/00,Fair,@,SMTP,Ana Ruiz (a@example.org),Unspecified,A.R.,Normal,False,Normal`,
}

test.each(Object.entries(EXPORTS))('%s is read without a question', async (_, text) => {
  const [header, ...lines] = text.split(/\n\s*/)
  const rows = lines.map((line, at) =>
    line.replace(/^\w+ /, '').replace(/(?<!\w)@/, `p${at}@example.org`),
  )
  const { entries, questions } = await readList(Buffer.from([header, ...rows].join('\n')))
  expect(questions).toEqual([])
  expect(entries.map(({ marked }) => marked ?? 'ok')).toEqual(
    lines.map((line) => line.split(' ')[0]),
  )
})

test.each([
  ['"""Fair"",""Talk, May"""', ['fair', 'talk, may']],
  ['"VIP, fair ,vip"', ['vip', 'fair']],
  ['Fair;Talk', ['fair', 'talk']],
  [`"['Fair', 'Talk']"`, ['fair', 'talk']],
  ['* myContacts ::: Fair', ['fair']],
])('the tags %s are kept', async (cell, tags) => {
  const { entries } = await readList(Buffer.from(`Email,Tags\na@example.org,${cell}`))
  expect(entries[0].tags).toEqual(tags)
})
