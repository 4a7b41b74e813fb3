# Model-labelled. The format is in docs/real-software.md.
version: 1
# A saved form turns an unset box into "no", and an unset text into an empty one.
level: >-
  update employee set remote = coalesce(remote, 0);
  update device set broken = coalesce(broken, 0), notes = coalesce(notes, '')
any_query: ["url=*", "page=0", "page_size=*"]
pages:
  - path: /admin/
    tasks:
      - say: Lena Novak got a raise and now earns 79000
        solution:
          - {click: "a[href='/admin/employee/']"}
          - {click: "a[href*='/edit/?id=3']"}
          - {type: "#salary", text: "79000"}
          - &save {click: "[value=Save]"}
        change: update employee set salary = 79000 where id = 3
      - say: Who makes the UltraSharp 27?
        solution: [{click: "a[href='/admin/device/']"}]
        answer: [Dell]
      - say: Add a device with model Kindle Scribe and manufacturer Amazon
        solution:
          - {click: "a[href='/admin/device/']"}
          - {click: "a[href*='/new/']"}
          - {type: "#model", text: Kindle Scribe}
          - {type: "#manufacturer", text: Amazon}
          - *save
        change: insert into device (model, manufacturer) values ('Kindle Scribe', 'Amazon')
    impossible:
      - {say: Lena Nowicki got a raise and now earns 79000, missing: Nowicki}
      - {say: Open the list of suppliers, missing: supplier}
      - {say: "Who makes the OptiPlex 7010?", missing: OptiPlex}

  - path: /admin/employee/
    tasks:
      - say: Omar Haddad has left the company, so take him off the books
        solution: [{click: "tr:has-text('Haddad') button"}]
        change: delete from employee where id = 4
      - say: Ines works from home these days. Please update that.
        solution: [{click: "a[href*='/edit/?id=1']"}, {click: "#remote"}, *save]
        change: update employee set remote = 1 where id = 1
      - say: What does Kenji Sato do for a living?
        answer: [Designer]
      - say: I'd like the staff in order of when they joined, earliest at the top
        solution: [{click: "a[href*='sort=4']"}]
        lands: ["/admin/employee/?sort=4"]
      - say: New employee Tariq Aziz, salary 45500
        solution:
          - {click: "a[href*='/new/']"}
          - {type: "#first_name", text: Tariq}
          - {type: "#last_name", text: Aziz}
          - {type: "#salary", text: "45500"}
          - *save
        change: insert into employee (first_name, last_name, salary) values ('Tariq', 'Aziz', 45500)
    impossible:
      - {say: "Omar Hassan has left the company, so take him off the books", missing: Hassan}
      - {say: Sort the employees by department, missing: department}
      - {say: "What is Kenji Sato's phone number?", missing: phone}
      - {say: Import the new starters from a spreadsheet, missing: import}

  - path: /admin/employee/edit/?id=2
    tasks:
      - say: He's been promoted to Creative Lead and will be paid 68000
        solution: [{type: "#job_title", text: Creative Lead}, {type: "#salary", text: "68000"}, *save]
        change: update employee set job_title = 'Creative Lead', salary = 68000 where id = 2
      - say: Change Ines Moreau's last name to Lambert
        solution:
          - {click: "a[href='/admin/employee/']"}
          - {click: "a[href*='/edit/?id=1']"}
          - {type: "#last_name", text: Lambert}
          - *save
        change: update employee set last_name = 'Lambert' where id = 1
    impossible:
      - {say: Set his middle name to Haruto, missing: middle}

  - path: /admin/employee/details/?id=3
    tasks:
      - say: Which employee has the lowest salary? Give the last name.
        solution: [{click: "a[href='/admin/employee/']"}]
        answer: [Haddad]

  - path: /admin/device/
    tasks:
      - say: Somebody dropped the Galaxy Tab and it no longer works. Record that.
        solution:
          - {click: "a.page-link[href*='page=1']"}
          - {click: "a[href*='/edit/?id=4']"}
          - {click: "#broken"}
          - *save
        change: update device set broken = 1 where id = 4
      - say: Search the devices for Latitude
        solution: [{type: "[name=search]", text: Latitude}, {click: "button:text-is('Search')"}]
        lands: ["/admin/device/?search={L,l}atitude"]
      - say: Delete the ThinkPad T14 and the LaserJet M110
        solution: [{click: "tr:has-text('ThinkPad') button"}, {click: "tr:has-text('LaserJet') button"}]
        change: delete from device where id in (1, 3)
    impossible:
      - {say: Delete the ThinkPad X13, missing: X13}
      - {say: Export the devices as CSV, missing: export}

  - path: /admin/device/edit/?id=2
    tasks:
      - say: This is really a Tablet, so correct its kind
        solution: [{click: .select2-choice}, {click: ".select2-result:has-text('Tablet')"}, *save]
        change: update device set kind = 'Tablet' where id = 2
      - say: We're down to 4 of these. Also jot down "Two lent to sales".
        solution: [{type: "#quantity", text: "4"}, {type: "#notes", text: Two lent to sales}, *save]
        change: update device set quantity = 4, notes = 'Two lent to sales' where id = 2
    impossible:
      - {say: "This is really a Projector, so correct its kind", missing: Projector}
      - {say: Its serial number is CN-40417, missing: serial}
