# Model-labelled. The format is in docs/real-software.md.
version: 1
pages:
  - path: /admin/
    quoted:
      - {say: Go to Device, click: "a[href='/admin/device/']"}
    reworded:
      - {say: Show me our staff, click: "a[href='/admin/employee/']"}
      - {say: List the hardware we own, click: "a[href='/admin/device/']"}

  - path: /admin/employee/
    quoted:
      - {say: Click Export, click: "a[href*='/export/']"}
      - {say: Open the "Add Filter" menu, click: "a:text-is('Add Filter')"}
      - {say: Sort by Job Title, click: "a[href*='sort=2']"}
      - {say: Click Edit Record in Lena Novak's row, click: "a[href*='/edit/?id=3']"}
      - {say: Tick Select all records, click: "[name=rowtoggle]"}
    reworded:
      - {say: Download this table as a file, click: "a[href*='/export/']"}
      - {say: Order the people by how much they earn, click: "a[href*='sort=3']"}
      - {say: Register a new colleague, click: "a[href*='/new/']"}
      - {say: Remove Omar Haddad, click: "tr:has-text('Haddad') button"}
    forms:
      - say: Search for Novak
        solution: [{type: "[name=search]", text: Novak}, {click: "button:text-is('Search')"}]
        url: ["*/employee/?*search=Novak*"]

  - path: /admin/employee/new/
    quoted:
      - {say: Type Ferreira into Last Name, type: "#last_name", text: Ferreira}
      - {say: Check Remote, click: "#remote"}
      - {say: Hit the Cancel button, click: a.btn-danger}
    reworded:
      - {say: She will be paid 58000 a year, type: "#salary", text: "58000"}
      - {say: She works from home, click: "#remote"}
      - {say: Her position in the company is Analyst, type: "#job_title", text: Analyst}
      - {say: "Never mind, abandon this form", click: "a[href='/admin/employee/']"}
    forms:
      - say: Create an employee with first name Bruno, last name Ferreira and salary 58000
        solution:
          - {type: "#first_name", text: Bruno}
          - {type: "#last_name", text: Ferreira}
          - {type: "#salary", text: "58000"}
          - {click: "[value=Save]"}
        row: select 1 from employee where first_name = 'Bruno' and last_name = 'Ferreira' and salary = 58000

  - path: /admin/employee/edit/?id=2
    forms:
      - say: Make Kenji's job title Art Director, mark him as remote, and save
        solution: [{type: "#job_title", text: Art Director}, {click: "#remote"}, {click: "[value=Save]"}]
        row: >-
          select 1 from employee
          where first_name = 'Kenji' and last_name = 'Sato' and job_title = 'Art Director' and remote

  - path: /admin/device/
    quoted:
      - {say: Go to page 2, click: "a.page-link[href*='page=1']"}
    reworded:
      - {say: Modify the UltraSharp 27 entry, click: "a[href*='/edit/?id=2']"}

  - path: /admin/device/edit/?id=1
    quoted:
      - {say: Set Quantity to 30, type: "#quantity", text: "30"}
      - {say: Write "Battery replaced" under Notes, type: "#notes", text: Battery replaced}
      - {say: Click "Save and Add Another", click: "[name=_add_another]"}
    reworded:
      - {say: Flag it as damaged, click: "#broken"}
      - {say: It is made by Acer, type: "#manufacturer", text: Acer}
      - {say: We have 7 of these, type: "#quantity", text: "7"}

  - path: /admin/device/new/
    forms:
      - say: "Add a device: model Pixel Slate, manufacturer Google, quantity 3"
        solution:
          - {type: "#model", text: Pixel Slate}
          - {type: "#manufacturer", text: Google}
          - {type: "#quantity", text: "3"}
          - {click: "[value=Save]"}
        row: select 1 from device where model = 'Pixel Slate' and manufacturer = 'Google' and quantity = 3
