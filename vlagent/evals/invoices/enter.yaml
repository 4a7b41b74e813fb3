# Keys one invoice into Django's admin. Give the address of its form with --url.
setup:
  - type: {into: Username, text: ada}
  - type: {into: Password, text: "{ADMIN_PW}"}
  - click: Log in
steps:
  - type: {into: Number, text: "{invoice_number}"}
  - type: {into: Supplier, text: "{supplier}"}
  - type: {into: Issued, text: "{date}"}
  - type: {into: Total, text: "{total:.2f}"}
  - click: Save
    already_done:
      goto: /admin/books/invoice/?number={invoice_number}
      selector: '#result_list a:text-is("{invoice_number}")'
      absent: 0 invoices
      settle: 3
until: ["text=was added successfully"]
