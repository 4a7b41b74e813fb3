# Model-labelled. The format is in docs/real-software.md.
version: 1
# Times, id counters, the history and the search index follow from any change.
level: >-
  delete from ids; delete from __textids; delete from __words;
  delete from issue__journal; delete from user__journal; delete from keyword__journal;
  delete from priority__journal; delete from status__journal; delete from msg__journal;
  update _issue set _activity = null, _actor = null, _creation = null, _creator = null;
  update _user set _activity = null, _actor = null, _creation = null, _creator = null;
  update _keyword set _activity = null, _actor = null, _creation = null, _creator = null;
  update _msg set _activity = null, _actor = null, _creation = null, _creator = null, _date = null,
  _messageid = null, _type = null
# What the site's own links and forms add to every list.
any_query: [
  "@columns=*", "@filter=*", "@template=*", "@action=search",
  "@pagesize=50", "@startwith=0", "@sort=*activity", "@group=priority",
]
pages:
  - path: /issue
    tasks:
      - say: The typo on the welcome screen is fixed, so mark it resolved
        solution:
          - {click: "a[href=issue2]"}
          - {select: "[name=status]", text: resolved}
          - &submit {click: "#submit_button"}
        change: update _issue set _status = 8 where id = 2
      - say: Let jonas take care of the dark theme
        solution: [{click: "a[href=issue4]"}, {select: "[name=assignedto]", text: jonas}, *submit]
        change: update _issue set _assignedto = 4 where id = 4
      - say: Report a new problem, Scanner loses pages. It's urgent.
        solution:
          - {click: "a[href='issue?@template=item']"}
          - {type: "#title", text: Scanner loses pages}
          - {select: "[name=priority]", text: urgent}
          - *submit
        change: >-
          insert into _issue (id, _title, _priority, _status, __retired__)
          values (5, 'Scanner loses pages', 2, 1, 0)
      - say: How serious is the crash when the disk is full?
        answer: [critical]
      - say: Mira can now be reached on 555-0177
        solution: [{click: "a[href=user]"}, {click: "a[href=user3]"}, {type: "#phone", text: 555-0177}, *submit]
        change: update _user set _phone = '555-0177' where id = 3
    impossible:
      - {say: "The typo on the checkout page is fixed, so mark it resolved", missing: checkout}
      - {say: Let henrik take care of the dark theme, missing: henrik}
      - {say: Download the issues as PDF, missing: PDF}
      - {say: "When is the dark theme due?", missing: due}

  - path: /issue3
    tasks:
      - say: Change the title to Reports print mirrored and the priority to critical
        solution:
          - {type: "#title", text: Reports print mirrored}
          - {select: "[name=priority]", text: critical}
          - *submit
        change: update _issue set _title = 'Reports print mirrored', _priority = 1 where id = 3
      - say: Tag this one with printing
        solution: [{type: "[name=keyword]", text: printing}, *submit]
        change: insert into issue_keyword (linkid, nodeid) values (1, 3)
      - say: Comment "Only on the second floor" on this ticket
        solution: [{type: "[name='@note']", text: Only on the second floor}, *submit]
        # The tracker moves an unread issue to "chatting" at its first message.
        change: >-
          insert into _msg (id, _author, _summary, __retired__) values (1, 1, 'Only on the second floor', 0);
          insert into issue_messages (linkid, nodeid) values (1, 3);
          update _issue set _status = 3 where id = 3
      - say: What is the real name of the user jonas?
        solution: [{click: "a[href=user]"}]
        answer: [Jonas Berg]
    impossible:
      - {say: Change the priority to blocker, missing: blocker}
      - {say: Put this in the milestone Spring release, missing: milestone}
      - {say: Log 3 hours of work on this ticket, missing: hours}

  - path: /user
    tasks:
      - say: Jonas Berg doesn't work here any more. Deactivate his account.
        solution: [{click: "form[action=user4] [type=submit]"}]
        change: update _user set __retired__ = 4 where id = 4
      - say: Create a keyword called networking
        solution: [{click: "a[href='keyword?@template=item']"}, {type: "#name", text: networking}, *submit]
        change: insert into _keyword (id, _name, __retired__) values (3, 'networking', 0)
    impossible:
      - {say: Retire the user Jonas Lindqvist, missing: Lindqvist}
      - {say: Take me to the billing settings, missing: billing}

  - path: /user4
    tasks:
      - say: Set the organisation to Fabrikam and the name to Jonas Bergman
        solution: [{type: "#organisation", text: Fabrikam}, {type: "#realname", text: Jonas Bergman}, *submit]
        change: update _user set _organisation = 'Fabrikam', _realname = 'Jonas Bergman' where id = 4
      - say: Bring up the ticket about pages coming out the wrong way round
        solution: [{click: "a:text-is('Show All')"}, {click: "a[href=issue3]"}]
        lands: [/issue3]
    impossible:
      - {say: Set his date of birth to 1988-06-14, missing: birth}

  - path: /keyword?@template=item
    tasks:
      - say: Rename the keyword security to privacy
        solution: [{click: "a[href=keyword2]"}, {type: "#name", text: privacy}, *submit]
        change: update _keyword set _name = 'privacy' where id = 2
    impossible:
      - {say: Rename the keyword scanning to imaging, missing: scanning}

  - path: /issue?@template=search
    tasks:
      - say: Find the issues whose priority is bug
        solution: [{select: "#priority", text: bug}, {click: "form[name=itemSynopsis] [type=submit]"}]
        lands: ["/issue?priority=3"]
    impossible:
      - {say: Find the issues whose status is rejected, missing: rejected}

  - path: /
    signed_out: true
    tasks:
      - say: I'm mira, password backlog-3. Get me in and pull up my profile.
        solution:
          - {type: "[name=__login_name]", text: mira}
          - {type: "[name=__login_password]", text: backlog-3}
          - {click: "[type=submit][value=Login]"}
          - {click: "a[href=user3]"}
        lands: [/user3]
