# Model-labelled. The format is in docs/real-software.md.
version: 1
pages:
  - path: /
    quoted:
      - {say: Open the trails table, click: "a[href='/parks/trails']"}
    reworded:
      - {say: Browse the wildlife, click: "a[href='/parks/animals']"}

  - path: /parks
    quoted:
      - {say: Click Format SQL, click: "#sql-format"}
      - {say: Open the "Parks by country" query, click: "a[href$='/parks_by_country']"}
    reworded:
      - {say: Show the hiking routes, click: "a[href='/parks/trails']"}
      - {say: Execute the query, click: "[value='Run SQL']"}
      - {say: Tidy up the indentation of the query, click: "#sql-format"}

  - path: /parks/parks
    quoted:
      - {say: Go to the Next page, click: "a[href*='_next=']"}
      - {say: Tick "stream all rows", click: "[name=_stream]"}
      - {say: Choose country in the column drop-down, select: "[name=_filter_column]", text: country}
      - {say: Follow the View and edit SQL link, click: "a[href^='/parks?sql=']"}
    reworded:
      - {say: Show the remaining rows, click: "a[href*='_next=']"}
      - {say: Order them by size in square kilometres, click: "a[href$='_sort=area']"}
      - {say: Sort by the year each was established, click: "a[href$='_sort=founded']"}
      - {say: Get this table as a spreadsheet, click: "a[href*='.csv'], [value='Export CSV']"}

  - path: /parks/animals
    quoted:
      - {say: Type lynx in the Search box, type: "#_search", text: lynx}
      - {say: Sort by species, click: "a[href$='_sort=species']"}
      - {say: Get the newline-delimited JSON, click: "a[href*='_nl=on']"}
    reworded:
      - {say: Look for reindeer, type: "#_search", text: reindeer}
      - {say: Order them by how heavy they are, click: "a[href$='_sort=weight']"}
      - {say: Return to the start page of the site, click: "a[href='/']"}

  - path: /parks/trails
    forms:
      - say: Filter the rows where the column difficulty has the value hard, and apply it
        solution:
          - {select: "[name=_filter_column]", text: difficulty}
          - {type: "[name=_filter_value]", text: hard}
          - {click: "[value=Apply]"}
        url: ["*/parks/trails?*", "*difficulty__exact=hard*"]

  - path: /parks/parks_by_country
    quoted:
      - {say: Enter 1900 for year, type: "[name=year]", text: "1900"}
      - {say: Press Run SQL, click: "[value='Run SQL']"}
    reworded:
      - {say: The nation I want is Sweden, type: "[name=country]", text: Sweden}
    forms:
      - say: Run this query with country Canada and year 1890
        solution:
          - {type: "[name=country]", text: Canada}
          - {type: "[name=year]", text: "1890"}
          - {click: "[value='Run SQL']"}
        url: ["*/parks_by_country?country=Canada&year=1890"]
