# Model-labelled. The format is in docs/real-software.md.
version: 1
sign_in:
  path: /admin/login/?next=/admin/
  solution:
    - {type: "#id_username", text: admin}
    - {type: "#id_password", text: shelf-life-9}
    - {click: "[type=submit]"}
pages:
  - path: /admin/login/?next=/admin/
    signed_out: true
    quoted:
      - {say: Type clerk into the Username field, type: "#id_username", text: clerk}
    reworded:
      - {say: Enter my secret passphrase due-date-4, type: "#id_password", text: due-date-4}
    forms:
      - say: Log in as clerk with the password due-date-4
        solution:
          - {type: "#id_username", text: clerk}
          - {type: "#id_password", text: due-date-4}
          - {click: "[type=submit]"}
        row: select 1 from auth_user where username = 'clerk' and last_login is not null

  - path: /admin/
    quoted:
      - {say: Open Groups, click: "a[href='/admin/auth/group/']"}
      - {say: Click "Change password", click: "a[href$='password_change/']"}
      - {say: Click Add next to Members, click: "a[href$='/member/add/']"}
      - {say: Log out, click: "#logout-form button"}
    reworded:
      - {say: Show me the list of writers, click: "a[href='/admin/library/author/']"}
      - {say: "I'm done for today, end my session", click: "#logout-form button"}
      - {say: Switch to dark mode, click: .theme-toggle}
      - {say: Show the login accounts, click: "a[href='/admin/auth/user/']"}

  - path: /admin/library/book/
    quoted:
      - {say: Open the book Silent Spring, click: "a[href$='/book/4/change/']"}
      - {say: Filter the list by Poetry, click: "a[href$='=Poetry']"}
      - {say: Set the Action to "Delete selected books", select: "[name=action]", text: Delete selected books}
      - {say: Tick the checkbox for Crooked House, click: ".action-select[value='2']"}
      - {say: Sort the table by Price, click: ".column-price a"}
    reworded:
      - {say: Order the list by how much each one costs, click: ".column-price a"}
      - {say: Only show detective stories, click: "a[href$='=Mystery']"}
      - {say: Open Darwin's work about evolution, click: "a[href$='/book/3/change/']"}
      - {say: Put a new novel into the catalogue, click: "a[href$='/book/add/']"}
    forms:
      - say: Search the books for Moominland
        solution: [{type: "#searchbar", text: Moominland}, {click: "#changelist-search [type=submit]"}]
        url: ["*/library/book/?q=Moominland"]

  - path: /admin/library/book/1/change/
    quoted:
      - {say: Change the Price to 12.50, type: "#id_price", text: "12.50"}
      - {say: Choose History as the Genre, select: "#id_genre", text: History}
      - {say: Check the "In stock" box, click: "#id_in_stock"}
      - {say: Press Save and continue editing, click: "[name=_continue]"}
    reworded:
      - {say: Get rid of this record for good, click: .deletelink}
      - {say: See who modified this record in the past, click: .historylink}
      - {say: Mark it as available on our shelves, click: "#id_in_stock"}
      - {say: It should cost 9.99, type: "#id_price", text: "9.99"}
      - {say: Rename it to Murder in Egypt, type: "#id_title", text: Murder in Egypt}
      - {say: This one was written by Tove Jansson, select: "#id_author", text: Tove Jansson}
    forms:
      - say: Change the price to 8.25, mark the book as in stock and save it
        solution: [{type: "#id_price", text: "8.25"}, {click: "#id_in_stock"}, {click: "[name=_save]"}]
        row: >-
          select 1 from library_book
          where id = 1 and title = 'Death on the Nile' and author_id = 1 and price = 8.25 and in_stock

  - path: /admin/library/book/add/
    quoted:
      - {say: Enter "The Sea Around Us" as the Title, type: "#id_title", text: The Sea Around Us}
      - {say: Click Add another author, click: "#add_id_author"}
    reworded:
      - {say: It came out on 1951-07-02, type: "#id_published", text: "1951-07-02"}
      - {say: File it under the Fantasy category, select: "#id_genre", text: Fantasy}
    forms:
      - say: Add the book "The Sea Around Us" with author Rachel Carson, genre Science and price 14
        solution:
          - {type: "#id_title", text: The Sea Around Us}
          - {select: "#id_author", text: Rachel Carson}
          - {select: "#id_genre", text: Science}
          - {type: "#id_price", text: "14"}
          - {click: "[name=_save]"}
        row: >-
          select 1 from library_book
          where title = 'The Sea Around Us' and author_id = 3 and genre = 'Science' and price = 14

  - path: /admin/library/book/2/delete/
    quoted:
      - {say: 'Click "No, take me back"', click: .cancel-link}
    reworded:
      - {say: Confirm the deletion, click: "#content [type=submit]"}

  - path: /admin/library/author/add/
    quoted:
      - {say: "Fill in Website with https://example.org/austen", type: "#id_website", text: "https://example.org/austen"}
      - {say: Write "Novelist and poet" in the Biography box, type: "#id_biography", text: Novelist and poet}
    reworded:
      - {say: Her nation of birth is Ireland, type: "#id_country", text: Ireland}
      - {say: Put "Grew up by the sea" as her life story, type: "#id_biography", text: Grew up by the sea}
    forms:
      - say: Create an author with the name Jules Verne and the country France
        solution:
          - {type: "#id_name", text: Jules Verne}
          - {type: "#id_country", text: France}
          - {click: "[name=_save]"}
        row: select 1 from library_author where name = 'Jules Verne' and country = 'France'

  - path: /admin/library/member/2/change/
    quoted:
      - {say: Set Phone to 0113 496 0000, type: "#id_phone", text: 0113 496 0000}
      - {say: Select Senior in the Plan list, select: "#id_plan", text: Senior}
      - {say: Go Home, click: "a[href='/admin/']"}
    reworded:
      - {say: He has moved to the town of Bristol, type: "#id_city", text: Bristol}
      - {say: Subscribe him to our monthly bulletin, click: "#id_newsletter"}
      - {say: His mobile number is 07700 900123, type: "#id_phone", text: 07700 900123}
      - {say: Store my changes, click: "[name=_save], [name=_continue]"}
    forms:
      - say: Update this member's city to York and his plan to Adult, then save
        solution: [{type: "#id_city", text: York}, {select: "#id_plan", text: Adult}, {click: "[name=_save]"}]
        row: >-
          select 1 from library_member
          where id = 2 and full_name = 'Tomas Okafor' and city = 'York' and plan = 'Adult' and not newsletter

  - path: /admin/library/member/
    quoted:
      - {say: Click Show counts, click: "a[href*=_facets]"}
      - {say: Open Priya Raman, click: "a[href$='/member/3/change/']"}

  - path: /admin/library/member/add/
    forms:
      - say: Register Hana Weiss, email hana@example.com, on the Student plan, with the newsletter ticked
        solution:
          - {type: "#id_full_name", text: Hana Weiss}
          - {type: "#id_email", text: hana@example.com}
          - {select: "#id_plan", text: Student}
          - {click: "#id_newsletter"}
          - {click: "[name=_save]"}
        row: >-
          select 1 from library_member
          where full_name = 'Hana Weiss' and email = 'hana@example.com' and plan = 'Student' and newsletter

  - path: /admin/auth/user/2/change/
    quoted:
      - {say: Put Dana in First name, type: "#id_first_name", text: Dana}
      - {say: Untick Staff status, click: "#id_is_staff"}
    reworded:
      - {say: Her surname is Whitfield, type: "#id_last_name", text: Whitfield}
      - {say: Disable this account without deleting it, click: "#id_is_active"}
      - {say: Give her unlimited administrator rights, click: "#id_is_superuser"}

  - path: /admin/auth/user/add/
    quoted:
      - {say: Set password-based authentication to Disabled, click: "#id_usable_password_1"}
    forms:
      - say: Add a user with username marta and password Quiet-Harbor-52, confirming the password
        solution:
          - {type: "#id_username", text: marta}
          - {type: "#id_password1", text: Quiet-Harbor-52}
          - {type: "#id_password2", text: Quiet-Harbor-52}
          - {click: "[name=_save]"}
        row: select 1 from auth_user where username = 'marta' and password like '%$Quiet-Harbor-52'

  - path: /admin/password_change/
    quoted:
      - {say: Type shelf-life-9 in Old password, type: "#id_old_password", text: shelf-life-9}
    reworded:
      - {say: The passphrase I have used until now is shelf-life-9, type: "#id_old_password", text: shelf-life-9}
