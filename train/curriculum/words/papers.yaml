# Forms into which people copy a document. Model-written, laid out as in forms.yaml.
- thing: invoice
  titles: [New invoice, Record a bill, Accounts payable]
  submit: [Save, Post invoice, Book]
  goals: [Record an invoice]
  tasks: []
  fields:
    number: {labels: [Invoice number, Number, Invoice no., Reference, "Invoice #"], called: [number, invoice number, reference], value: "(INV-|RE|F|A-|20##-|)%###"}
    supplier: {labels: [Supplier, Vendor, Company, From], called: [supplier, vendor, seller, company], value: company}
    date: {labels: [Date, Invoice date, Issued, Issue date], called: [date, invoice date], value: date}
    total: {labels: [Total, Amount, Total amount, Amount due, Gross], called: [total, amount, total amount], value: "%#(|#|##).##"}
    tax: {labels: [Tax, VAT], called: [tax, VAT], value: "%#.##"}
- thing: bill
  titles: [Enter a bill, Bills]
  submit: [Add bill, Submit]
  goals: [Add a bill]
  tasks: []
  fields:
    number: {labels: [Bill number, Document number, No.], called: [number, bill number], value: "%#####"}
    date: {labels: [Bill date, Date], called: [date], value: date}
    due: {labels: [Due date, Pay by], called: [due date], value: date}
    total: {labels: [Total, Sum, Amount], called: [total, amount], value: "%##.##"}
- thing: receipt
  titles: [New expense, Expense claim]
  submit: [Submit claim, Save expense]
  goals: [Claim an expense]
  tasks: []
  fields:
    shop: {labels: [Merchant, Shop, Paid to], called: [shop, merchant, store name], value: company}
    date: {labels: [Date, Date of purchase], called: [date], value: date}
    total: {labels: [Amount, Total paid, Cost], called: [total, amount], value: "%#.##"}
    address: {labels: [Address, Location], called: [address], value: street_address}
- thing: order
  titles: [Purchase order, New order]
  submit: [Create order, Save]
  goals: [Record an order]
  tasks: []
  fields:
    number: {labels: [PO number, Order no., Order ID], called: [number, order number], value: "PO-%####"}
    customer: {labels: [Customer, Buyer], called: [customer, buyer], value: company}
    date: {labels: [Order date, Placed on], called: [date, order date], value: date}
    total: {labels: [Order value, Total], called: [total, value], value: "%###.##"}
- thing: contract
  titles: [Register a contract, Contracts]
  submit: [Register, Save]
  goals: [Register a contract]
  tasks: []
  fields:
    party: {labels: [Counterparty, Other party], called: [counterparty, party], value: company}
    start: {labels: [Start date, Effective from], called: [start date], value: date}
    end: {labels: [End date, Expires], called: [end date, expiry date], value: date}
    fee: {labels: [Monthly fee, Fee], called: [fee], value: "%##.00"}
