# Labels that the product's glossary does not have, so that the ranker learns to go by spelling and meaning.
# A line is: the kind of value; then labels in English; German; French; Dutch; Korean. Model-written.
fields:
  - day; Date of birth | Born | Birth date | DOB; Geburtsdatum | Geboren am; Date de naissance | Né le; Geboortedatum; 생년월일
  - day; Start date | Commencement | Effective date | Starts on; Beginn | Startdatum; Date de début | Prise d'effet; Ingangsdatum | Startdatum; 시작일
  - day; End date | Ends on | Termination date; Ende | Enddatum; Date de fin; Einddatum; 종료일
  - day; Expiry date | Valid until | Expires | Expiration; Gültig bis | Ablaufdatum; Date d'expiration | Valable jusqu'au; Geldig tot; 유효 기간 | 만료일
  - day; Arrival | Arrival date | Arriving; Anreise | Ankunft; Arrivée; Aankomst; 도착일
  - day; Departure | Departure date | Leaving; Abreise | Abfahrt; Départ; Vertrek; 출발일
  - day; Appointment | Appointment date; Termin; Rendez-vous; Afspraak; 예약일
  - day; Inspection date | Inspected on; Prüfdatum; Date du contrôle; Keuringsdatum; 검사일
  - day; Hire date | Employed since; Eintrittsdatum; Date d'embauche; Datum in dienst; 입사일
  - day; Date of incident | Accident date; Schadentag | Unfalldatum; Date du sinistre; Schadedatum; 사고 일자
  - day; Printed on | Print date; Druckdatum; Imprimé le; Afdrukdatum; 출력일
  - day; Renewal date | Renews on; Verlängerung am; Date de renouvellement; Verlengingsdatum; 갱신일
  - person; Patient | Patient name; Patient | Name des Patienten; Patient | Nom du patient; Patiënt; 환자명
  - person; Doctor | Physician | Attending doctor; Arzt | Behandelnder Arzt; Médecin; Arts | Huisarts; 담당 의사
  - person; Employee | Employee name | Staff member; Mitarbeiter | Arbeitnehmer; Salarié | Employé; Werknemer; 직원명
  - person; Applicant | Applicant name; Antragsteller; Demandeur; Aanvrager; 신청인
  - person; Tenant | Renter | Lessee; Mieter; Locataire; Huurder; 임차인
  - person; Landlord | Lessor | Owner; Vermieter | Eigentümer; Bailleur | Propriétaire; Verhuurder | Eigenaar; 임대인
  - person; Policy holder | Insured | Insured person; Versicherungsnehmer; Assuré; Verzekerde; 피보험자
  - person; Passenger | Traveller; Fahrgast | Reisender; Passager | Voyageur; Passagier; 승객명
  - person; Student | Pupil | Student name; Schüler | Student; Étudiant | Élève; Leerling; 학생명
  - person; Manager | Supervisor | Approved by; Vorgesetzter | Genehmigt von; Responsable | Approuvé par; Leidinggevende; 승인자
  - person; Driver | Driver name; Fahrer; Conducteur | Chauffeur; Bestuurder; 운전자
  - person; Emergency contact | Next of kin; Notfallkontakt; Contact d'urgence; Noodcontact; 비상 연락인
  - person; Technician | Engineer; Techniker | Monteur; Technicien; Monteur; 기사명
  - first; First name | Given name | Forename; Vorname; Prénom; Voornaam; 이름
  - last; Last name | Surname | Family name; Nachname | Familienname; Nom de famille; Achternaam; 성
  - company; Employer | Employer name; Arbeitgeber; Employeur; Werkgever; 근무처
  - company; Insurer | Insurance company; Versicherer; Assureur; Verzekeraar; 보험사
  - company; Carrier | Courier | Shipped via; Spediteur | Frachtführer; Transporteur; Vervoerder; 운송사
  - company; Manufacturer | Maker | Brand; Hersteller; Fabricant | Marque; Fabrikant | Merk; 제조사
  - company; Bank | Bank name; Bank | Kreditinstitut; Banque; Bank; 은행명
  - code; Policy number | Policy no.; Versicherungsschein-Nr. | Policennummer; N° de police; Polisnummer; 증권 번호
  - code; Claim number | Claim ID; Schadennummer; N° de sinistre; Schadenummer; 접수 번호
  - code; Contract number | Agreement no.; Vertragsnummer; N° de contrat; Contractnummer; 계약 번호
  - code; Tracking number | Consignment no. | Waybill; Sendungsnummer; N° de suivi; Zendingsnummer; 운송장 번호
  - code; Serial number | Serial no. | S/N; Seriennummer; N° de série; Serienummer; 제조 번호
  - code; Passport number | Passport no.; Reisepassnummer; N° de passeport; Paspoortnummer; 여권 번호
  - code; Employee ID | Staff no. | Personnel number; Personalnummer; Matricule; Personeelsnummer; 사번
  - code; Licence plate | Vehicle registration | Plate no.; Kennzeichen; Immatriculation; Kenteken; 차량 번호
  - code; Meter number | Meter ID; Zählernummer; N° de compteur; Meternummer; 계량기 번호
  - code; Project code | Project no. | Job no.; Projektnummer; Code projet; Projectnummer; 프로젝트 번호
  - code; Batch | Lot number | Batch no.; Charge | Chargennummer; N° de lot; Partijnummer; 로트 번호
  - code; Case number | File no.; Fallnummer; N° de dossier; Dossiernummer; 사건 번호
  - code; Cost centre | Cost center; Kostenstelle; Centre de coût; Kostenplaats; 비용 센터
  - code; Delivery note | Packing slip no.; Lieferschein | Lieferscheinnummer; Bon de livraison; Pakbon; 납품서 번호
  - code; Flight | Flight number; Flug | Flugnummer; Vol; Vlucht; 항공편
  - small; Room | Room number; Zimmer; Chambre; Kamer; 객실
  - small; Table | Table no.; Tisch; Table; Tafel; 테이블
  - small; Guests | Number of guests | Covers; Gäste | Personen; Couverts | Nombre de personnes; Gasten; 인원
  - small; Terminal | Till | Register; Kasse; Caisse; Kassa; 포스
  - small; Age; Alter; Âge; Leeftijd; 나이
  - small; Nights | Length of stay; Nächte; Nuits; Nachten; 숙박 일수
  - small; Packages | Number of parcels; Pakete | Packstücke; Colis; Colli; 포장 수
  - small; Seat | Seat no.; Sitzplatz; Siège | Place; Stoel; 좌석
  - measure; Weight | Gross weight; Gewicht; Poids; Gewicht; 중량
  - measure; Mileage | Odometer | Distance; Kilometerstand; Kilométrage; Kilometerstand; 주행 거리
  - measure; Consumption | Usage | Energy used; Verbrauch; Consommation; Verbruik; 사용량
  - measure; Floor area | Living space; Wohnfläche; Surface; Oppervlakte; 면적
  - measure; Points | Loyalty points | Points earned; Punkte | Bonuspunkte; Points de fidélité; Spaarpunten; 적립 포인트
  - money; Monthly rent | Rent; Miete | Kaltmiete; Loyer | Loyer mensuel; Huur | Maandhuur; 월세
  - money; Salary | Gross pay | Wages; Gehalt | Bruttolohn; Salaire | Salaire brut; Salaris | Brutoloon; 급여
  - money; Net pay | Take-home pay; Nettolohn | Auszahlungsbetrag; Salaire net; Nettoloon; 실수령액
  - money; Premium | Annual premium; Beitrag | Jahresbeitrag; Prime | Cotisation; Premie; 보험료
  - money; Deductible | Excess; Selbstbeteiligung; Franchise; Eigen risico; 자기 부담금
  - money; Security deposit | Bond; Kaution; Dépôt de garantie; Waarborgsom; 보증금
  - money; Fee | Processing fee; Gebühr | Bearbeitungsgebühr; Frais de dossier; Administratiekosten; 수수료
  - money; Credit limit; Kreditlimit; Plafond de crédit; Kredietlimiet; 한도액
  - money; Opening balance | Starting balance; Anfangssaldo; Solde initial; Beginsaldo; 기초 잔액
  - money; Closing balance | Ending balance; Endsaldo; Solde final; Eindsaldo; 기말 잔액
  - money; Refund | Reimbursement; Erstattung; Remboursement; Terugbetaling; 환불액
  - money; Penalty | Fine | Late fee; Mahngebühr | Bußgeld; Pénalité | Amende; Boete; 연체료
  - money; Budget | Estimated cost; Budget | Geschätzte Kosten; Budget | Coût estimé; Begroting; 예산
  - percent; Interest rate | Interest; Zinssatz; Taux d'intérêt; Rente; 이자율
  - job; Occupation | Job title | Profession | Position; Beruf | Tätigkeit; Profession | Poste; Beroep | Functie; 직업 | 직위
  - city; Place of birth | Birthplace; Geburtsort; Lieu de naissance; Geboorteplaats; 출생지
  - city; Destination | Going to; Ziel | Zielort; Destination; Bestemming; 목적지
  - city; Branch | Outlet; Filiale; Agence; Filiaal; 지점
  - country; Country | Country of origin; Land | Herkunftsland; Pays; Land; 국가
  - country; Nationality | Citizenship; Staatsangehörigkeit; Nationalité; Nationaliteit; 국적
  - place; Property | Premises | Site address; Objekt | Mietobjekt; Adresse du bien; Pand; 물건 소재지
  - words; Department | Division; Abteilung; Département; Afdeling; 부서
  - words; Reason | Purpose; Grund | Zweck; Motif; Reden; 사유
  - words; Remarks | Notes | Comments; Bemerkungen; Remarques | Observations; Opmerkingen; 비고
  - words; Course | Programme; Kurs | Studiengang; Formation; Opleiding; 과정명
  - words; Diagnosis | Condition; Diagnose; Diagnostic; Diagnose; 진단명
  - words; Status | State; Status; Statut; Status; 상태
  - words; Model | Type; Modell; Modèle; Model; 모델명
  - colour; Colour | Color; Farbe; Couleur; Kleur; 색상
  - choice; Smoker | Smokes; Raucher; Fumeur; Roker; 흡연 여부
  - choice; Consent given | Agreed; Einwilligung; Consentement; Toestemming; 동의 여부
# Further wordings of the glossary's concepts.
unlisted:
  number: Sales no. | Our invoice | Ticket | Folio no. | Bill ref | Rcpt; Rg.-Nr. | Fakturanummer; Réf. facture | Note n°; Fact.nr. | Nota; 청구 번호 | 계산서 번호
  date: Billing date | Raised on | Tax point | Sale date | Closed; Erstellt am | Tag; Établie le | Le; Opgemaakt op | Dd.; 발급일 | 일시
  total: Total sales | Bill amount | Total amt | Total charges | To pay | Total after rounding | Total with tax | Total gross | Net amt payable | Take-away total | Total for this order; Gesamtpreis | Total | Rechnungssumme; Somme totale | Total à régler; Totaalprijs | Totaal generaal; 총 결제액 | 판매 합계
  subtotal: Goods total | Sales amount | Gross amt | Items total | Total w/o tax; Summe Positionen; Total net; Totaal netto; 상품 합계
  tax: Tax included | GST included in total | Incl. VAT | State tax | Tax total; davon Steuer; Taxe incluse; Waarvan btw; 부가세액
  buyer: Prepared for | Account holder | Guest | Purchaser; Besteller | Käufer; Donneur d'ordre; Opdrachtgever; 받는 분
  paid: Amex | Debit | Tender | Pay | E-wallet | Voucher; Girocard; CB; Maestro; 카드 결제
  due_date: Settle by | Last day to pay; Zahlung bis; Règlement avant; Betalen vóór; 입금 기한
# A sentence names a field by its label, or only hints at it.
sentences:
  en: ["The {label} is {value}.", "Please note that your {label} will be {value} from now on.", "We have recorded {value} as the {label}.", "According to our records, the {label} was {value}, as agreed.", "Your {label} ({value}) is confirmed.", "This concerns {label} {value}, which we have reviewed.", "We confirm a {label} of {value} for this period."]
  de: ["Ihr {label} lautet {value}.", "Wir haben {value} als {label} vermerkt.", "Bitte beachten Sie: {label} ist {value}, wie vereinbart.", "Wir bestätigen {label} von {value} für diesen Zeitraum."]
  fr: ["Votre {label} est {value}.", "Nous avons noté {value} comme {label}.", "Nous vous confirmons que le {label} sera de {value}, comme convenu."]
  nl: ["Uw {label} is {value}.", "Wij hebben {value} als {label} genoteerd.", "Hierbij bevestigen wij dat de {label} {value} bedraagt, zoals afgesproken."]
  ko: ["귀하의 {label}은 {value} 입니다.", "{label}는 {value} 으로 확인되었습니다.", "안내드린 {label} {value} 을 확인해 주십시오."]
small_print:
  en: ["Goods may be returned within {n} days with this receipt.", "Payment is due within {n} days of the invoice date.", "Prices include tax where it applies", "Late payments incur interest of {n}% a year.", "Please quote the invoice number with your payment.", "Open daily 9:00 - {n}:00", "Goods sold are not refundable", "Offer valid until {day}", "Spend {money} and get a free gift", "Page 1 of 1"]
  de: ["Zahlbar innerhalb von {n} Tagen ohne Abzug.", "Bitte geben Sie bei der Zahlung die Rechnungsnummer an.", "Umtausch nur mit Kassenbon bis {day}", "Ab {money} liefern wir frei Haus.", "Seite 1 von 1"]
  fr: ["Paiement à {n} jours à réception de la facture.", "Indemnité forfaitaire pour frais de recouvrement : {money}", "Offre valable jusqu'au {day}", "Société au capital de {money}"]
  nl: ["Gelieve binnen {n} dagen te betalen onder vermelding van het factuurnummer.", "Ruilen kan tot {day} met deze bon.", "Gratis bezorging vanaf {money}"]
  ko: ["교환 및 환불은 {n}일 이내 영수증 지참 시 가능합니다.", "{money} 이상 구매 시 무료 배송", "행사 기간은 {day} 까지입니다."]
goods:
  en: Coffee | Green tea | Chicken sandwich | Mineral water | Printer paper A4 | Ball pen blue | Steel bracket | Consulting | Web hosting | Annual licence | Cable 2 m | Paint brush | Fried rice | Diesel | Parking | Shampoo | Notebook | Repair work | Desk lamp | Support plan | Total care toothpaste | Gift card | Delivery van hire | Tax advice
  de: Kaffee | Vollkornbrot | Druckerpapier A4 | Beratung | Wartung | Schrauben M6 | Mineralwasser | Montage | Lizenzgebühr | Schreibtischlampe | Steuerberatung
  fr: Café | Baguette | Papier A4 | Conseil | Maintenance | Eau minérale | Plat du jour | Abonnement annuel | Lampe de bureau | Main d'œuvre
  nl: Koffie | Volkorenbrood | Printpapier A4 | Advies | Onderhoud | Bronwater | Montage | Jaarabonnement | Bureaulamp | Arbeidsloon
  ko: 아메리카노 | 김밥 | 복사 용지 | 컨설팅 | 유지 보수 | 생수 | 비빔밥 | 연간 이용료 | 볼펜 | 설치비
trades: Market | Restaurant | Hardware | Pharmacy | Bakery | Cafe | Stationery | Books | Motors | Supplies | Foods | Electrical | Store | Hotel | Services | Kitchen | Systems
legal_forms:
  en: Ltd | Ltd. | Limited | Inc. | LLC | Pty Ltd | Pte Ltd | Pvt. Ltd. | Sdn Bhd | Sdn. Bhd. | & Co. | Trading | Enterprise | Corp. | PLC
  de: GmbH | AG | GmbH & Co. KG | e.K. | UG
  fr: SARL | SAS | S.A. | EURL
  nl: B.V. | BV | N.V. | V.O.F.
  ko: (주) | 주식회사
choices:
  en: "Yes | No"
  de: Ja | Nein
  fr: Oui | Non
  nl: Ja | Nee
  ko: 예 | 아니오
