# What business documents call things: a concept, then its labels in each language. `asked` holds names
# that people give the field, but that are seldom printed. A field need not be here: it then goes by its
# spelling and its meaning. Labels may be added freely; a new or reordered concept needs a retrained ranker.
number:
  en: Invoice number | Invoice no. | Invoice # | Invoice | Inv no | Invoice ID | Receipt no. | Receipt # | Receipt number | Bill no. | Document no. | Doc no | Tax invoice no. | Slip no. | Check # | Credit note no.
  de: Rechnungsnummer | Rechnungs-Nr. | Rechnung Nr. | Re.-Nr. | Belegnummer | Beleg-Nr. | Bon-Nr. | Quittung Nr.
  fr: Numéro de facture | Facture n° | N° de facture | N° facture | Ticket n° | Reçu n° | N° de pièce
  nl: Factuurnummer | Factuurnr. | Factuur nr. | Factuur | Bonnummer | Notanummer | Documentnummer
  ko: 청구서 번호 | 송장 번호 | 영수증 번호 | 인보이스 번호 | 문서 번호 | 전표 번호 | 일련번호
  asked: document number | number | bill number
date:
  en: Date | Invoice date | Date of issue | Issue date | Issued on | Issued | Dated | Bill date | Receipt date | Date/Time | Transaction date | Statement date
  de: Datum | Rechnungsdatum | Belegdatum | Ausstellungsdatum | Ausgestellt am | vom
  fr: Date | Date de facture | Date de facturation | Date d'émission | Émise le | Fait le
  nl: Datum | Factuurdatum | Notadatum | Datum van uitgifte
  ko: 날짜 | 일자 | 발행일 | 발행일자 | 작성일자 | 거래일시 | 청구일 | 판매일
  asked: document date | purchase date | letter date
due_date:
  en: Due date | Payment due | Due | Pay by | Due on | Payment due date | Payable by
  de: Fällig am | Fälligkeitsdatum | Zahlbar bis | Fälligkeit
  fr: Date d'échéance | Échéance | À payer avant le | Date limite de paiement
  nl: Vervaldatum | Te betalen voor | Uiterste betaaldatum | Vervaldag
  ko: 납부 기한 | 지급 기한 | 결제 기한 | 만기일 | 납기일
  asked: payment deadline
delivery_date:
  en: Delivery date | Ship date | Date of supply | Service date | Delivered on
  de: Lieferdatum | Leistungsdatum | Geliefert am
  fr: Date de livraison | Livré le | Date de prestation
  nl: Leverdatum | Afleverdatum | Leveringsdatum
  ko: 배송일 | 납품일 | 공급일자
order_date:
  en: Order date | Ordered on | PO date
  de: Bestelldatum | Auftragsdatum
  fr: Date de commande | Commandé le
  nl: Besteldatum | Orderdatum
  ko: 주문일 | 주문일자
total:
  en: Total | Grand total | Total amount | Invoice total | Total incl. VAT | Total incl. tax | Total inclusive of GST | Total sales incl. tax | Total payable | Amount payable | Net total | Nett total | Rounded total | Total to pay | Gross total | Amount incl. tax | Final total
  de: Gesamtbetrag | Rechnungsbetrag | Summe | Gesamt | Endbetrag | Bruttobetrag | Gesamtsumme | Summe brutto | Gesamt inkl. MwSt.
  fr: Total TTC | Montant TTC | Total | Montant total | Total général
  nl: Totaal | Totaalbedrag | Totaal incl. btw | Factuurbedrag | Factuurtotaal | Eindtotaal
  ko: 합계 | 합계금액 | 총액 | 총 금액 | 총합계 | 청구 금액 | 결제 금액
  asked: amount | sum | total price | total cost | gross amount | invoice amount | Betrag | montant | bedrag | 금액
balance:
  en: Amount due | Balance due | Total due | Total amount due | Balance | Outstanding | Please pay
  de: Zu zahlen | Zahlbetrag | Offener Betrag | Restbetrag
  fr: Net à payer | Reste à payer | Montant dû | Total à payer | Solde dû
  nl: Te betalen | Totaal te betalen | Openstaand bedrag | Te voldoen
  ko: 받을 금액 | 납부 금액 | 미수금 | 잔액
subtotal:
  en: Subtotal | Sub total | Net amount | Total excl. VAT | Total excl. tax | Total excluding GST | Total sales excl. tax | Total before tax | Net | Taxable amount
  de: Zwischensumme | Nettobetrag | Summe netto | Netto | Gesamt netto | Warenwert
  fr: Total HT | Sous-total | Montant HT | Total hors taxes | Base HT
  nl: Subtotaal | Totaal excl. btw | Bedrag excl. btw | Nettobedrag
  ko: 소계 | 공급가액 | 과세 물품가액 | 과세 금액
tax:
  en: Tax | VAT | GST | Sales tax | Total tax | VAT amount | Tax amount | Total VAT | Total GST | GST payable | Total includes tax of | Service tax
  de: MwSt. | Mehrwertsteuer | Umsatzsteuer | USt. | zzgl. MwSt. | Steuerbetrag | enthaltene MwSt.
  fr: TVA | Montant TVA | Total TVA | Taxes | dont TVA
  nl: Btw | Btw-bedrag | Totaal btw | Omzetbelasting
  ko: 부가세 | 부가가치세 | 세액 | 세금
tax_rate:
  en: Tax rate | VAT rate | VAT % | GST rate
  de: Steuersatz | MwSt.-Satz
  fr: Taux de TVA | Taux
  nl: Btw-tarief | Btw-percentage
  ko: 세율
discount:
  en: Discount | Total discount | Total savings | You saved | Rebate | Coupon | Disc
  de: Rabatt | Nachlass | Skonto
  fr: Remise | Réduction | Escompte
  nl: Korting | Uw voordeel
  ko: 할인 | 할인 금액
shipping:
  en: Shipping | Shipping and handling | Freight | Delivery charge | Postage
  de: Versandkosten | Versand | Porto
  fr: Frais de port | Frais de livraison
  nl: Verzendkosten | Vrachtkosten
  ko: 배송비 | 운임
service:
  en: Service charge | Tip | Gratuity
  de: Trinkgeld | Bedienung
  fr: Pourboire | Service
  nl: Fooi | Servicekosten
  ko: 봉사료
rounding:
  en: Rounding | Rounding adjustment | Round off | Rounding adj
  de: Rundung
  fr: Arrondi
  nl: Afronding
  ko: 절사 금액
paid:
  en: Cash | Paid | Amount paid | Tendered | Cash tendered | Payment | Total paid | Received | Card | Visa | Mastercard | Credit card | Deposit
  de: Bar | Gegeben | Bezahlt | EC-Karte | Kartenzahlung | Anzahlung
  fr: Espèces | Payé | Carte bancaire | Montant reçu | Acompte
  nl: Contant | Betaald | Pin | Ontvangen | Aanbetaling
  ko: 받은 금액 | 현금 | 신용카드 | 입금액
change:
  en: Change | Change due | Cash change
  de: Rückgeld | Zurück | Wechselgeld
  fr: Rendu | Monnaie rendue
  nl: Wisselgeld | Terug
  ko: 거스름돈 | 거스름
count:
  en: Total qty | Total items | Item count | No. of items | Total quantity | Items sold
  de: Anzahl Artikel | Posten
  fr: Nombre d'articles
  nl: Aantal artikelen
  ko: 총 수량
carried:
  en: Carried forward | Brought forward | Page total | Previous balance
  de: Übertrag
  fr: Report | À reporter
  nl: Transport | Over te brengen
  ko: 이월 | 전월 잔액
seller:
  en: From | Seller | Supplier | Vendor | Sold by | Issued by | Bill from | Service provider | Merchant
  de: Lieferant | Verkäufer | Rechnungssteller | Absender
  fr: Fournisseur | Vendeur | Émetteur | Expéditeur
  nl: Leverancier | Verkoper | Afzender | Van
  ko: 공급자 | 상호 | 판매자 | 가맹점명 | 매장명 | 발신
  asked: company | company name | store | store name | shop | business name | issuer | vendor name | supplier name | merchant name | seller name | sender | restaurant | organization | Firma | Unternehmen | société | entreprise | magasin | bedrijf | winkel | 회사명 | 업체명
address:
  en: Address | Registered office | Head office
  de: Adresse | Anschrift
  fr: Adresse | Siège social
  nl: Adres | Vestigingsadres
  ko: 주소 | 사업장 주소 | 소재지
  asked: company address | vendor address | store address | seller address | supplier address | merchant address | sender address | location
buyer:
  en: Bill to | Billed to | Customer | Sold to | Client | Invoice to | To | Buyer | Customer name | Attn
  de: Kunde | Rechnungsempfänger | Empfänger | Rechnung an | Auftraggeber
  fr: Client | Facturé à | Destinataire | Acheteur
  nl: Klant | Factuur aan | Aan | Afnemer | Debiteur
  ko: 공급받는 자 | 고객명 | 수신 | 청구 대상 | 구매자 | 거래처
  asked: recipient | client name | buyer name | addressee | recipient name
buyer_address:
  en: Billing address | Invoice address | Customer address
  de: Rechnungsadresse | Rechnungsanschrift
  fr: Adresse de facturation
  nl: Factuuradres
  ko: 청구지 주소
  asked: client address | buyer address | recipient address | bill to address
ship_to:
  en: Ship to | Deliver to | Delivery address | Shipping address
  de: Lieferadresse | Lieferanschrift
  fr: Adresse de livraison | Livré à
  nl: Afleveradres | Verzendadres
  ko: 배송지 | 배송 주소
order_number:
  en: Order number | Order no. | PO number | Purchase order | PO # | Order ID | Your order
  de: Bestellnummer | Auftragsnummer | Bestell-Nr. | Ihre Bestellung
  fr: N° de commande | Bon de commande | Numéro de commande
  nl: Ordernummer | Bestelnummer | Inkooporder
  ko: 주문 번호 | 발주 번호
customer_number:
  en: Customer number | Customer no. | Customer ID | Account number | Client no. | Member no.
  de: Kundennummer | Kunden-Nr. | Kd.-Nr.
  fr: N° client | Code client | Numéro de client
  nl: Klantnummer | Debiteurnummer | Relatienummer
  ko: 고객 번호 | 회원 번호
reference:
  en: Reference | Ref no. | Our ref | Transaction no. | Transaction ID | Confirmation number | Booking reference | Booking no.
  de: Referenz | Unser Zeichen | Vorgangsnummer | Buchungsnummer | Aktenzeichen
  fr: Référence | Réf. | N° de transaction | N° de réservation
  nl: Referentie | Ons kenmerk | Kenmerk | Transactienummer
  ko: 참조 번호 | 거래 번호 | 승인 번호 | 예약 번호
tax_id:
  en: VAT number | VAT no. | VAT reg. no. | Tax ID | GST no. | GST reg. no. | GST ID | EIN | ABN | GSTIN
  de: USt-IdNr. | Steuernummer | Umsatzsteuer-ID | UID
  fr: N° TVA | TVA intracommunautaire | Numéro de TVA
  nl: Btw-nummer | Btw-nr. | Btw-id
  ko: 사업자 등록번호 | 사업자 번호
  asked: vat id | tax number
registration:
  en: Company no. | Company reg. no. | Registration number | Co. reg.
  de: Handelsregister | HRB
  fr: SIRET | SIREN | RCS
  nl: KvK | KvK-nummer
  ko: 법인 등록번호
iban:
  en: IBAN | Bank account | Account no.
  de: IBAN | Kontonummer | Bankverbindung
  fr: IBAN | RIB | Compte bancaire
  nl: IBAN | Rekeningnummer | Bankrekening
  ko: 계좌 번호 | 입금 계좌
bic:
  en: BIC | SWIFT | SWIFT code
phone:
  en: Tel | Phone | Telephone | Mobile | Phone number | Tel no. | Contact number
  de: Telefon | Tel. | Telefonnummer | Mobil
  fr: Tél. | Téléphone | Portable
  nl: Telefoon | Tel. | Telefoonnummer
  ko: 전화 | 전화번호 | 연락처 | 휴대폰
fax:
  en: Fax | Fax no.
  de: Telefax | Fax
  ko: 팩스
email:
  en: Email | E-mail | Email address
  fr: Courriel | E-mail
  nl: E-mailadres | E-mail
  ko: 이메일
website:
  en: Website | Web
  de: Internet | Webseite
  fr: Site web
  ko: 홈페이지
  asked: url
currency:
  en: Currency
  de: Währung
  fr: Devise
  nl: Valuta
  ko: 통화
  asked: currency code
payment_method:
  en: Payment method | Paid by | Payment mode | Payment type
  de: Zahlungsart | Zahlungsweise
  fr: Mode de paiement | Mode de règlement
  nl: Betaalwijze | Betaalmethode
  ko: 결제 수단 | 결제 방법
terms:
  en: Terms | Payment terms
  de: Zahlungsbedingungen | Zahlungsziel
  fr: Conditions de paiement
  nl: Betalingstermijn | Betalingsvoorwaarden
  ko: 결제 조건
time:
  en: Time
  de: Uhrzeit | Zeit
  fr: Heure
  nl: Tijd
  ko: 시간 | 시각
staff:
  en: Cashier | Served by | Salesperson | Server | Contact person | Operator
  de: Kassierer | Es bediente Sie | Ansprechpartner | Bearbeiter
  fr: Caissier | Votre contact | Serveur
  nl: Kassamedewerker | Geholpen door | Contactpersoon
  ko: 담당자 | 계산원 | 판매원
subject:
  en: Subject | Re | Regarding
  de: Betreff
  fr: Objet
  nl: Onderwerp | Betreft
  ko: 제목 | 건명
invoice:
  en: Invoice | Tax invoice | Commercial invoice | Simplified tax invoice | Credit note | Statement
  de: Rechnung | Gutschrift
  fr: Facture | Avoir
  nl: Factuur | Creditnota
  ko: 청구서 | 세금계산서 | 거래명세서
receipt:
  en: Receipt | Sales receipt | Official receipt | Payment receipt | Cash bill | Cash sale
  de: Quittung | Kassenbon | Kassenbeleg
  fr: Reçu | Ticket de caisse
  nl: Kassabon | Kwitantie
  ko: 영수증
title:
  asked: title | document type | heading | document title | Titel | titre
courtesy:
  en: Thank you | Welcome | Please come again | Welcome to | Customer copy | Original
  de: Vielen Dank für Ihren Einkauf | Willkommen | Kundenbeleg
  fr: Merci de votre visite | Bienvenue | À bientôt
  nl: Bedankt en tot ziens | Welkom bij | Klantenbon
  ko: 감사합니다 | 고객용
greeting:
  en: Dear | Hello
  de: Sehr geehrte Frau | Sehr geehrter Herr | Guten Tag
  fr: Cher | Chère | Bonjour
  nl: Geachte | Beste
  ko: 안녕하세요
signer:
  en: Yours sincerely | Kind regards | Sincerely | Best regards | Signature
  de: Mit freundlichen Grüßen | Unterschrift
  fr: Cordialement | Salutations distinguées
  nl: Met vriendelijke groet | Hoogachtend | Handtekening
  ko: 서명 | 대표자
  asked: signed by | signatory | signer | author
name:
  en: Name | Full name
  de: Name | Vor- und Nachname
  fr: Nom | Nom complet
  nl: Naam | Volledige naam
  ko: 성명 | 이름
identifier:
  en: No. | Number | ID | Code
  de: Nr. | Nummer
  fr: N° | Numéro
  ko: 번호
city:
  en: City | Town
  de: Ort | Stadt
  fr: Ville
  nl: Plaats | Woonplaats
  ko: 도시
postcode:
  en: Postcode | ZIP code | Postal code | ZIP
  de: PLZ | Postleitzahl
  fr: Code postal
  ko: 우편번호
description:
  en: Description | Item | Product | Service | Details | Particulars | Item description | Article | Activity
  de: Beschreibung | Bezeichnung | Artikel | Leistung | Produkt
  fr: Désignation | Description | Libellé | Produit | Prestation
  nl: Omschrijving | Artikel | Product | Beschrijving
  ko: 품목 | 품명 | 상품명 | 내역 | 항목
  asked: name | item name | product name | title
quantity:
  en: Qty | Quantity | Units | Hours | Hrs
  de: Menge | Anzahl | Anz. | Stück | Stunden
  fr: Quantité | Qté | Heures
  nl: Aantal | Hoeveelheid | Uren
  ko: 수량
  asked: count
unit_price:
  en: Unit price | Price | Rate | Unit cost | Each | U/Price | Price per unit
  de: Einzelpreis | Preis | Stückpreis | E-Preis
  fr: Prix unitaire | P.U. HT | Prix | PU | Tarif
  nl: Prijs | Stukprijs | Prijs per stuk | Eenheidsprijs | Tarief
  ko: 단가
line_amount:
  en: Amount | Total | Line total | Total price | Amt | Value | Extended price | Subtotal
  de: Betrag | Gesamtpreis | Gesamt | Summe
  fr: Montant | Total HT | Montant HT
  nl: Bedrag | Totaal | Regeltotaal
  ko: 금액 | 공급가액 | 합계
item_code:
  en: SKU | Item code | Item no. | Part no. | Product code | Code
  de: Artikelnummer | Art.-Nr.
  fr: Réf. | Code article
  nl: Artikelnummer | Artikelcode
  ko: 품번 | 상품 코드
position:
  en: "# | Pos. | No. | Line"
  ko: 순번 | 번호
unit:
  en: Unit | UOM
  de: Einheit
  fr: Unité
  nl: Eenheid
  ko: 단위 | 규격
