// Country codes and names that `Intl.DisplayNames` does not provide.

/**
 * The three-letter codes of ISO 3166. The two-letter code follows a colon, unless it is the first
 * two letters.
 */
export const THREE_LETTER_CODES = `
ABW:AW AFG AGO:AO AIA ALA:AX ALB AND:AD ARE:AE ARG ARM:AM ASM ATA:AQ ATF:TF ATG:AG AUS AUT:AT
AZE BDI:BI BEL BEN:BJ BES:BQ BFA BGD:BD BGR BHR BHS:BS BIH:BA BLM BLR:BY BLZ:BZ BMU BOL BRA
BRB:BB BRN:BN BTN BVT BWA CAF:CF CAN CCK CHE CHL:CL CHN:CN CIV CMR COD:CD COG:CG COK:CK COL
COM:KM CPV:CV CRI CUB CUW:CW CXR CYM:KY CYP CZE DEU DJI DMA DNK:DK DOM DZA ECU EGY ERI ESH:EH
ESP EST:EE ETH FIN FJI FLK:FK FRA FRO:FO FSM:FM GAB GBR GEO GGY GHA GIB GIN:GN GLP:GP GMB GNB:GW
GNQ:GQ GRC GRD:GD GRL:GL GTM GUF:GF GUM GUY:GY HKG HMD HND HRV HTI HUN IDN IMN IND IOT IRL:IE
IRN IRQ:IQ ISL ISR:IL ITA JAM:JM JEY JOR JPN KAZ:KZ KEN KGZ KHM KIR KNA KOR:KR KWT LAO LBN
LBR:LR LBY:LY LCA LIE LKA LSO LTU LUX LVA MAC:MO MAF:MF MAR MCO MDA MDG:MG MDV:MV MEX:MX MHL MKD
MLI MLT:MT MMR MNE:ME MNG MNP:MP MOZ:MZ MRT MSR MTQ:MQ MUS MWI MYS MYT:YT NAM NCL NER NFK NGA
NIC NIU:NU NLD NOR NPL NRU NZL OMN PAK:PK PAN PCN:PN PER PHL PLW:PW PNG:PG POL:PL PRI PRK:KP
PRT:PT PRY:PY PSE PYF:PF QAT REU ROU RUS RWA SAU SDN SEN:SN SGP SGS:GS SHN SJM SLB:SB SLE SLV:SV
SMR SOM SPM:PM SRB:RS SSD STP SUR:SR SVK:SK SVN:SI SWE:SE SWZ:SZ SXM SYC:SC SYR TCA TCD:TD TGO
THA TJK TKL TKM:TM TLS TON TTO TUN:TN TUR:TR TUV:TV TWN TZA UGA UKR:UA UMI URY:UY USA UZB VAT
VCT VEN VGB VIR VNM VUT WLF:WF WSM YEM ZAF ZMB ZWE`

/** Former, official and everyday names, and the parts of the United Kingdom. */
export const OTHER_NAMES = {
  AE: ['UAE'],
  BO: ['Plurinational State of Bolivia'],
  CD: ['Democratic Republic of the Congo', 'DR Congo', 'DRC'],
  CI: ['Ivory Coast'],
  CN: ['People’s Republic of China', 'PRC'],
  CZ: ['Czech Republic', 'Česká republika', 'Tschechische Republik', 'République tchèque'],
  DE: ['Federal Republic of Germany', 'Bundesrepublik Deutschland', 'BRD'],
  GB: [
    'Great Britain',
    'Britain',
    'United Kingdom of Great Britain and Northern Ireland',
    'England',
    'Scotland',
    'Wales',
    'Northern Ireland',
    'Großbritannien',
    'Grande-Bretagne',
    'Angleterre',
    'Gran Bretagna',
    'Inghilterra',
    'Gran Bretaña',
    'Inglaterra',
  ],
  IE: ['Republic of Ireland'],
  IR: ['Islamic Republic of Iran'],
  KR: ['Republic of Korea', 'Korea'],
  MD: ['Republic of Moldova'],
  MK: ['Macedonia'],
  MM: ['Burma'],
  NL: ['Holland', 'Hollande', 'Holanda', 'Olanda'],
  RU: ['Russian Federation'],
  SK: ['Slovak Republic'],
  SZ: ['Swaziland'],
  TR: ['Turkey'],
  TZ: ['United Republic of Tanzania'],
  US: [
    'United States of America',
    'Vereinigte Staaten von Amerika',
    'États-Unis d’Amérique',
    'Stati Uniti d’America',
    'Estados Unidos de América',
  ],
  VA: ['Vatican', 'Holy See'],
}
