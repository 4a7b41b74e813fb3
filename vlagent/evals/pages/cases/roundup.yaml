# Model-labelled. The format is in docs/real-software.md.
version: 1
sign_in:
  path: /
  solution:
    - {type: "[name=__login_name]", text: admin}
    - {type: "[name=__login_password]", text: triage-7}
    - {click: "[type=submit][value=Login]"}
pages:
  - path: /
    signed_out: true
    quoted:
      - {say: Tick "Remember me", click: "#remember"}
      - {say: Click Register, click: "a[href$='=register']"}
    reworded:
      - {say: I forgot my password, click: "a[href$='=forgotten']"}
      - {say: Sign up for a new account, click: "a[href$='=register']"}
      - {say: Keep my session signed in on this computer, click: "#remember"}
    forms:
      - say: Log in with username mira and password backlog-3
        solution:
          - {type: "[name=__login_name]", text: mira}
          - {type: "[name=__login_password]", text: backlog-3}
          - {click: "[type=submit][value=Login]"}
        shows: "b:text-is('Hello, mira')"

  - path: /issue
    quoted:
      - {say: Open "Add a dark theme", click: "a[href=issue4]"}
      - {say: Go to the User List, click: "a[href=user]"}
      - {say: Click Create New under Keywords, click: "a[href='keyword?@template=item']"}
      - {say: Download as CSV, click: "a[href*=export_csv]"}
    reworded:
      - {say: Open the ticket about a spelling mistake, click: "a[href=issue2]"}
      - {say: Sign me off, click: "a[href*='=logout']"}
      - {say: Open the manual, click: "a:text-is('Roundup docs')"}
      - {say: List the tickets that nobody is responsible for, click: "a:text-is('Show Unassigned')"}
      - {say: View my own profile, click: "a[href=user1]"}

  - path: /issue1
    quoted:
      - {say: Set Status to testing, select: "[name=status]", text: testing}
      - {say: Type "Seen again today" in the Change Note, type: "[name='@note']", text: Seen again today}
      - {say: Press Submit Changes, click: "#submit_button"}
      - {say: Choose jonas for Assigned To, select: "[name=assignedto]", text: jonas}
    reworded:
      - {say: Duplicate this ticket, click: "a:text-is('Make a copy')"}
      - {say: Hand this ticket over so that mira owns it, select: "[name=assignedto]", text: mira}
      - {say: Lower its severity to urgent, select: "[name=priority]", text: urgent}
      - {say: Leave the comment "Cannot reproduce", type: "[name='@note']", text: Cannot reproduce}
    forms:
      - say: Set the status to in-progress, assign it to jonas and submit the changes
        solution:
          - {select: "[name=status]", text: in-progress}
          - {select: "[name=assignedto]", text: jonas}
          - {click: "#submit_button"}
        row: select 1 from _issue where id = 1 and _status = 5 and _assignedto = 4 and _priority = 1

  - path: /issue?@template=item
    forms:
      - say: File an issue titled "Export is slow" with priority bug
        solution:
          - {type: "#title", text: Export is slow}
          - {select: "[name=priority]", text: bug}
          - {click: "#submit_button"}
        row: select 1 from _issue where _title = 'Export is slow' and _priority = 3

  - path: /issue?@template=search
    quoted:
      - {say: Change Pagesize to 20, type: "[name='@pagesize']", text: "20"}
      - {say: Check Sort Descending, click: "[name='@sortdir']"}
      - {say: Pick mira as the Creator, select: "#creator", text: mira}
    reworded:
      - {say: Show 10 results at a time, type: "[name='@pagesize']", text: "10"}
    forms:
      - say: Search for issues with priority wish and status unread
        solution:
          - {select: "#priority", text: wish}
          - {select: "#status", text: unread}
          - {click: "form[name=itemSynopsis] [type=submit]"}
        url: ["*[?&]priority=5&*", "*[?&]status=1&*"]

  - path: /user3
    quoted:
      - {say: Enter Europe/Zagreb as the Timezone, type: "#timezone", text: Europe/Zagreb}
      - {say: Put mira@example.com in E-mail address, type: "#address", text: mira@example.com}
      - {say: Click Reset, click: "[type=reset]"}
    reworded:
      - {say: The company she works for is Northwind, type: "#organisation", text: Northwind}
      - {say: She can be called on 555-0142, type: "#phone", text: 555-0142}
      - {say: Save my edits, click: "#submit_button"}
    forms:
      - say: Give Mira the phone 555-0199 and the organisation Contoso, and submit
        solution:
          - {type: "#phone", text: 555-0199}
          - {type: "#organisation", text: Contoso}
          - {click: "#submit_button"}
        row: select 1 from _user where _username = 'mira' and _phone = '555-0199' and _organisation = 'Contoso'

  - path: /keyword?@template=item
    quoted:
      - {say: Type backup in the Keyword field, type: "#name", text: backup}
    forms:
      - say: Add the keyword performance, with "Continue adding keywords" unticked
        solution:
          - {type: "#name", text: performance}
          - {click: "#continue_new_keyword"}
          - {click: "#submit_button"}
        row: select 1 from _keyword where _name = 'performance'
        url: ["*/keyword3?*"]
