# Model-labelled. `vlagent eval sites` adds these to ../django_admin.yaml. The format is in docs/real-software.md.
version: 1
level: >-
  delete from django_admin_log; delete from sqlite_sequence;
  update auth_user set date_joined = '', last_login = last_login is not null
any_query: [_facets=*, _changelist_filters=*]
pages:
  - path: /admin/login/?next=/admin/
    signed_out: true
    quoted:
      - {say: hit log in, click: "[type=submit]"}
    tasks:
      - say: Sign in as admin (password shelf-life-9) and bring up the members
        solution:
          - {type: "#id_username", text: admin}
          - {type: "#id_password", text: shelf-life-9}
          - {click: "[type=submit]"}
          - {click: "a[href='/admin/library/member/']"}
        lands: [/admin/library/member/]
    impossible:
      - {say: Sign in with Google, missing: Google}

  - path: /admin/
    quoted:
      - {say: "Under Library, use the Change link for Books", click: "a[href='/admin/library/book/']"}
    reworded:
      - {say: I need a new passphrase for my own account, click: "a[href$='password_change/']"}
      - {say: Register a new writer, click: "a[href$='/author/add/']"}
      - {say: "Who has a borrower's card with us? Show the list", click: "a[href='/admin/library/member/']"}
    tasks:
      - say: make a new group called Cataloguers
        solution:
          - {click: "a[href$='/group/add/']"}
          - {type: "#id_name", text: Cataloguers}
          - {click: "[name=_save]"}
        change: insert into auth_group (name) values ('Cataloguers')
      - say: Priya Raman has moved to Mumbai. Could you update her record?
        solution:
          - {click: "a[href='/admin/library/member/']"}
          - {click: "a[href$='/member/3/change/']"}
          - {type: "#id_city", text: Mumbai}
          - {click: "[name=_save]"}
        change: update library_member set city = 'Mumbai' where id = 3
      - say: Please add Chinua Achebe, from Nigeria, to our authors.
        solution:
          - {click: "a[href$='/author/add/']"}
          - {type: "#id_name", text: Chinua Achebe}
          - {type: "#id_country", text: Nigeria}
          - {click: "[name=_save]"}
        change: >-
          insert into library_author (name, country, website, biography)
          values ('Chinua Achebe', 'Nigeria', '', '')
      - say: Delete the book Crooked House
        solution:
          - {click: "a[href='/admin/library/book/']"}
          - {click: "a[href$='/book/2/change/']"}
          - {click: .deletelink}
          - {click: "#content [type=submit]"}
        change: delete from library_book where id = 2
      - say: What country is Tove Jansson from?
        solution: [{click: "a[href='/admin/library/author/']"}]
        answer: [Finland]
      - say: books -> only the Science ones
        solution: [{click: "a[href='/admin/library/book/']"}, {click: "a[href$='=Science']"}]
        lands: ["/admin/library/book/?genre__exact=Science"]
    impossible:
      - {say: Open the overdue loans, missing: loan}
      - {say: Add a publisher called Penguin, missing: publisher}
      - {say: "Remove Priya Sharma from the members, she has left", missing: Sharma}

  - path: /admin/library/book/
    quoted:
      - {say: search box - type Nile, type: "#searchbar", text: Nile}
      - {say: Select all objects on this page, click: "#action-toggle"}
      - {say: 'Under "By in stock", pick No', click: "a[href$='in_stock__exact=0']"}
    reworded:
      - {say: Narrow it down to verse, click: "a[href$='=Poetry']"}
      - {say: Arrange them by who wrote them, click: .column-author a}
      - {say: Open the Whitman one, click: "a[href$='/book/5/change/']"}
      - {say: Hide the left-hand menu, click: "#toggle-nav-sidebar"}
    tasks:
      - say: We got more copies of Leaves of Grass, so mark it as in stock
        solution:
          - {click: "a[href$='/book/5/change/']"}
          - {click: "#id_in_stock"}
          - {click: "[name=_save]"}
        change: update library_book set in_stock = 1 where id = 5
      - say: "Silent Spring: price 15.75, genre History"
        solution:
          - {click: "a[href$='/book/4/change/']"}
          - {type: "#id_price", text: "15.75"}
          - {select: "#id_genre", text: History}
          - {click: "[name=_save]"}
        change: update library_book set price = 15.75, genre = 'History' where id = 4
      - say: Which mysteries are out of stock? Filter the list so I see just those.
        solution: [{click: "a[href$='=Mystery']"}, {click: "a[href*='in_stock__exact=0']"}]
        lands: ["/admin/library/book/?genre__exact=Mystery&in_stock__exact=0"]
      - say: who wrote The Guns of August
        answer: [Barbara Tuchman, Tuchman]
      - say: Tell me the date on which Comet in Moominland was published, according to its record.
        solution: [{click: "a[href$='/book/6/change/']"}]
        answer: ["1946-06-01", 1 June 1946, "June 1, 1946"]
      - say: Get rid of both Death on the Nile and The Guns of August
        solution:
          - {click: ".action-select[value='1']"}
          - {click: ".action-select[value='7']"}
          - {select: "[name=action]", text: Delete selected books}
          - {click: "[name=index]"}
          - {click: "#content [type=submit]"}
        change: delete from library_book where id in (1, 7)
    impossible:
      - {say: Delete the book Silent Summer, missing: Silent Summer}
      - {say: filter by the Romance genre, missing: Romance}
      - {say: Set the price of Moby Dick to 11, missing: Moby}
      - {say: Export this list to Excel, missing: Excel}

  - path: /admin/library/book/4/change/
    quoted:
      - {say: Click Today beside the Published date, click: "a:text-is('Today')"}
      - {say: View selected author, click: "#view_id_author"}
      - {say: save and add another, click: "[name=_addanother]"}
    reworded:
      - {say: Pop up the little calendar, click: "#calendarlink0"}
      - {say: We've run out of copies of this one, click: "#id_in_stock"}
      - {say: Keep my edits but stay on this form, click: "[name=_continue]"}
    impossible:
      - {say: Set the ISBN to 9780618249060 and save, missing: ISBN}
      - {say: Upload a cover picture for this book, missing: cover}

  - path: /admin/library/book/add/
    tasks:
      - say: 'New arrival: "Drum-Taps" by Walt Whitman. It is poetry, costs 7.50 and is in stock.'
        solution:
          - {type: "#id_title", text: Drum-Taps}
          - {select: "#id_author", text: Walt Whitman}
          - {select: "#id_genre", text: Poetry}
          - {type: "#id_price", text: "7.50"}
          - {click: "#id_in_stock"}
          - {click: "[name=_save]"}
        change: >-
          insert into library_book (title, author_id, genre, price, in_stock)
          values ('Drum-Taps', 4, 'Poetry', 7.5, 1)

  - path: /admin/library/author/
    quoted:
      - {say: Rachel Carson, click: "a[href$='/author/3/change/']"}
      - {say: Sort on the Country column, click: .column-country a}
    reworded:
      - {say: Open the one from Finland, click: "a[href$='/author/5/change/']"}
    tasks:
      - say: Set Charles Darwin's website to https://darwin.example.org/
        solution:
          - {click: "a[href$='/author/2/change/']"}
          - {type: "#id_website", text: "https://darwin.example.org/"}
          - {click: "[name=_save]"}
        change: update library_author set website = 'https://darwin.example.org/' where id = 2
    impossible:
      - {say: Change Charles Dickens's country to Wales, missing: Dickens}

  - path: /admin/library/author/3/change/
    quoted:
      - {say: Country should read USA, type: "#id_country", text: USA}
      - {say: Show the History, click: .historylink}
    reworded:
      - {say: Her homepage is https://carson.example.org, type: "#id_website", text: "https://carson.example.org"}
      - {say: Erase her from the system, click: .deletelink}

  - path: /admin/library/member/
    tasks:
      - say: Nora wants our newsletter, and her phone number is 018 555 0142
        solution:
          - {click: "a[href$='/member/1/change/']"}
          - {type: "#id_phone", text: 018 555 0142}
          - {click: "#id_newsletter"}
          - {click: "[name=_save]"}
        change: update library_member set phone = '018 555 0142', newsletter = 1 where id = 1
      - say: I need the email address of the member who lives in Leeds
        answer: [tomas@example.com]

  - path: /admin/library/member/?plan__exact=Student
    quoted:
      - {say: Clear all filters, click: "#changelist-filter a[href='?'], #changelist-search a[href='?']"}
      - {say: Switch the filter to Senior please, click: "a[href$='=Senior']"}
    reworded:
      - {say: Show the kids instead, click: "a[href$='=Child']"}
      - {say: Sign up a new borrower, click: "a[href*='/member/add/']"}

  - path: /admin/library/member/2/change/
    impossible:
      - {say: Put him on the Family plan, missing: Family}
      - {say: "His postcode is LS1 4AP, add that", missing: postcode}

  - path: /admin/auth/user/
    quoted:
      - {say: open clerk, click: "a[href$='/user/2/change/']"}
      - {say: Filter by the Volunteers group, click: "a[href$='groups__id__exact=1']"}
      - {say: 'In the "By superuser status" filter choose Yes', click: "a[href$='is_superuser__exact=1']"}
    reworded:
      - {say: List only the deactivated accounts, click: "a[href$='is_active__exact=0']"}
      - {say: Order them by surname, click: .column-last_name a}
    tasks:
      - say: The clerk has left. Deactivate the account but don't delete it.
        solution:
          - {click: "a[href$='/user/2/change/']"}
          - {click: "#id_is_active"}
          - {click: "[name=_save]"}
        change: update auth_user set is_active = 0 where id = 2
      - say: reset clerk's password to Amber-Ledger-71
        solution:
          - {click: "a[href$='/user/2/change/']"}
          - {click: "a[href='../password/']"}
          - {type: "#id_password1", text: Amber-Ledger-71}
          - {type: "#id_password2", text: Amber-Ledger-71}
          - {click: "[name=set-password]"}
        change: update auth_user set password = 'md5$unsalted$Amber-Ledger-71' where id = 2
    impossible:
      - {say: Deactivate the user clerk2, missing: clerk2}

  - path: /admin/auth/user/2/change/
    quoted:
      - {say: "Email address: desk@example.com", type: "#id_email", text: desk@example.com}
      - {say: Click on Reset password, click: "a[href='../password/']"}
    reworded:
      - {say: She will sign in as frontdesk from now on, type: "#id_username", text: frontdesk}
      - {say: Messages for her should go to dana@example.com, type: "#id_email", text: dana@example.com}
    tasks:
      - say: Put this user in the Volunteers group and save.
        solution:
          - {select: "#id_groups_from", text: Volunteers}
          - {click: "#id_groups_add"}
          - {click: "[name=_save]"}
        change: insert into auth_user_groups (user_id, group_id) values (2, 1)
    impossible:
      - {say: Turn on two-factor authentication for this user, missing: two-factor}

  - path: /admin/auth/group/1/change/
    quoted:
      - {say: Choose all permissions, click: "#id_permissions_add_all"}
      - {say: Replace the name with Helpers, type: "#id_name", text: Helpers}
    reworded:
      - {say: This team should be called Friends, type: "#id_name", text: Friends}
      - {say: Grant them every right there is, click: "#id_permissions_add_all"}

  - path: /admin/library/book/2/delete/
    quoted:
      - {say: "Yes, I'm sure", click: "#content [type=submit]"}
    reworded:
      - {say: "I changed my mind, keep the book", click: .cancel-link}
