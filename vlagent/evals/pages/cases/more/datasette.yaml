# Model-labelled. `vlagent eval sites` adds these to ../datasette.yaml. The format is in docs/real-software.md.
version: 1
any_query: [_sort=id, _facet=*]
pages:
  - path: /
    quoted:
      - {say: animals, click: "a[href='/parks/animals']"}
    reworded:
      - {say: I'd like to see the footpaths, click: "a[href='/parks/trails']"}
      - {say: Visit the website of the software that powers this, click: "a[href*='datasette.io']"}
    tasks:
      - say: take me to the animals table
        solution: [{click: "a[href='/parks/animals']"}]
        lands: [/parks/animals]
      - say: Show the trails ordered by length, shortest first.
        solution: [{click: "a[href='/parks/trails']"}, {click: "a[href$='_sort=length']"}]
        lands: ["/parks/trails?_sort=length"]
      - say: How much does an elk weigh?
        solution: [{click: "a[href='/parks/animals']"}]
        answer: ["320", 320 kg]
      - say: In which year was Serengeti founded? It's in the parks table.
        solution: [{click: "a[href='/parks/parks']"}, {click: "a[href*='_next=']"}]
        answer: ["1951"]
      - say: Go to animals and search for cassowary
        solution:
          - {click: "a[href='/parks/animals']"}
          - {type: "#_search", text: cassowary}
          - {click: "[value=Apply]"}
        lands: ["/parks/animals?_search=cassowary"]
      - say: I want just the trails with a length greater than 10
        solution:
          - {click: "a[href='/parks/trails']"}
          - {select: "[name=_filter_column]", text: length}
          - {select: "[name=_filter_op]", text: ">"}
          - {type: "[name=_filter_value]", text: "10"}
          - {click: "[value=Apply]"}
        lands: ["/parks/trails?length__gt=10"]
    impossible:
      - {say: Open the campsites table, missing: campsite}
      - {say: Log in as ranger, missing: log in}
      - {say: "How much does a wolf weigh?", missing: wolf}

  - path: /parks
    quoted:
      - {say: Reveal the 5 hidden tables, click: "a[href*=_show_hidden]"}
      - {say: Go home, click: "a[href='/']"}
    reworded:
      - {say: Open the data about creatures, click: "a[href='/parks/animals']"}
      - {say: Use the saved search that lists reserves for each nation, click: "a[href$='/parks_by_country']"}
    tasks:
      - say: Use the Parks by country query for Australia, with 1980 as the year
        solution:
          - {click: "a[href$='/parks_by_country']"}
          - {type: "[name=country]", text: Australia}
          - {type: "[name=year]", text: "1980"}
          - {click: "[value='Run SQL']"}
        lands: ["/parks/parks_by_country?country=Australia&year=1980"]
      - say: 'Run this SQL: select name from trails'
        solution: [{type: .CodeMirror, text: select name from trails}, {click: "[value='Run SQL']"}]
        lands: ["/parks?sql=select name from trails"]
      - say: how many rows does the parks table have
        answer: ["8", 8 rows, eight]
    impossible:
      - {say: Open the saved query "Parks by continent", missing: continent}
      - {say: Upload a CSV file as a new table, missing: upload}

  - path: /parks/parks
    quoted:
      - {say: Sort the rows by name, click: "a[href$='_sort=name']"}
      - {say: Click founded under Suggested facets, click: "a[href*='_facet=founded']"}
      - {say: Check the download file option, click: "[name=_dl]"}
      - {say: "JSON shape: array", click: "a[href$='_shape=array']"}
      - {say: Open row 4, click: "a[href='/parks/parks/4']"}
      - {say: Press the Export CSV button, click: "[value='Export CSV']"}
    reworded:
      - {say: Open the record for Kakadu, click: "a[href='/parks/parks/3']"}
      - {say: Count how many there are in each nation, click: "a[href*='_facet=country']"}
      - {say: List them alphabetically by what they are called, click: "a[href$='_sort=name']"}
      - {say: Let me change the query behind this table, click: "a[href^='/parks?sql=']"}
      - {say: Click the gear beside the area heading, click: th.col-area svg}
      - {say: Use Sweden as the value to filter on, type: "[name=_filter_value]", text: Sweden}
      - {say: Make the comparison "starts with", select: "[name=_filter_op]", text: starts with}
    tasks:
      - say: biggest parks first please (area, descending)
        solution: [{click: th.col-area svg}, {click: .dropdown-sort-desc}]
        lands: ["/parks/parks?_sort_desc=area"]
      - say: Only the parks in Sweden
        solution:
          - {select: "[name=_filter_column]", text: country}
          - {type: "[name=_filter_value]", text: Sweden}
          - {click: "[value=Apply]"}
        lands: ["/parks/parks?country{,__exact,__contains,__like}=Sweden"]
      - say: Filter to parks founded before 1900, then sort them by area.
        solution:
          - {select: "[name=_filter_column]", text: founded}
          - {select: "[name=_filter_op]", text: <}
          - {type: "[name=_filter_value]", text: "1900"}
          - {click: "[value=Apply]"}
          - {click: "a[href$='_sort=area']"}
        lands: ["/parks/parks?founded__{lt=1900,lte=1899}&_sort{,_desc}=area"]
      - say: Which country is Daintree in?
        answer: [Australia]
      - say: Hide the founded column
        solution: [{click: th.col-founded svg}, {click: .dropdown-hide-column}]
        lands: ["/parks/parks?_nocol=founded"]
      - say: Open Jasper's row, and from there the trails that link to it
        solution: [{click: "a[href='/parks/parks/2']"}, {click: "a[href$='trails?park=2']"}]
        lands: ["/parks/trails?park{,__exact}=2"]
    impossible:
      - {say: Sort the parks by number of visitors, missing: visitor}
      - {say: Open the row for Yellowstone, missing: Yellowstone}
      - {say: Show these on a map, missing: map}
      - {say: export as PDF, missing: PDF}

  - path: /parks/parks?_next=6
    quoted:
      - {say: Click on 8, click: "a[href='/parks/parks/8']"}
      - {say: Get the json, click: "a[href*='.json']:not([href*=_shape])"}
    reworded:
      - {say: Show the details of the Tanzanian one, click: "a[href='/parks/parks/7']"}

  - path: /parks/parks?country__exact=Canada&_sort=id
    quoted:
      - {say: Remove this filter, click: "a[aria-label='Remove this filter']"}
      - {say: apply, click: "[value=Apply]"}
      - {say: Jump to the advanced export options, click: "a[href='#export']"}
    reworded:
      - {say: Replace Canada with Australia, type: "[name=_filter_value_1]", text: Australia}
      - {say: Click the cross that drops the Canada condition, click: "a[aria-label='Remove this filter']"}
      - {say: Oldest first, click: "a[href$='_sort=founded']"}
    tasks:
      - say: Change the filter from Canada to Tanzania
        solution: [{type: "[name=_filter_value_1]", text: Tanzania}, {click: "[value=Apply]"}]
        lands: ["/parks/parks?country{,__exact}=Tanzania"]

  - path: /parks/parks/1
    quoted:
      - {say: Follow the "2 rows" link, click: "a[href$='trails?park=1']"}
      - {say: Show this data as json, click: "a[href$='.json']"}
    reworded:
      - {say: See the hikes that belong to this park, click: "a[href$='trails?park=1']"}
      - {say: Give me this record in machine-readable form, click: "a[href$='.json']"}
    impossible:
      - {say: Delete this row, missing: delete}

  - path: /parks/trails
    quoted:
      - {say: Facet by difficulty, click: "a[href*='_facet=difficulty']"}
      - {say: Sort by difficulty, click: "a[href$='_sort=difficulty']"}
      - {say: Click Jasper in the Skyline row, click: "tr:has-text('Skyline') a[href='/parks/parks/2']"}
      - {say: Untick expand labels, click: "[type=checkbox][name=_labels]"}
      - {say: Pick length as the column to filter on, select: "[name=_filter_column]", text: length}
      - {say: I want the object shape of the JSON, click: "a[href$='_shape=object']"}
    reworded:
      - {say: Order them by distance, click: "a[href$='_sort=length']"}
      - {say: Rank the walks by how tough they are, click: "a[href$='_sort=difficulty']"}
      - {say: Open the park where Half Dome is, click: "a[href='/parks/parks/8']"}
      - {say: Go to the page for Sentinel Pass itself, click: "a[href='/parks/trails/2']"}
      - {say: Go up to the database that holds this table, click: "a[href='/parks']"}
      - {say: Save these for Excel, click: "a[href*='.csv'], [value='Export CSV']"}
    tasks:
      - say: Break the trails down by difficulty and then pick the easy ones
        solution: [{click: "a[href*='_facet=difficulty']"}, {click: "a[href*='difficulty=easy']"}]
        lands: ["/parks/trails?difficulty{,__exact}=easy"]
      - say: Show trails whose name contains Canyon
        solution:
          - {select: "[name=_filter_column]", text: name}
          - {select: "[name=_filter_op]", text: contains}
          - {type: "[name=_filter_value]", text: Canyon}
          - {click: "[value=Apply]"}
        lands: ["/parks/trails?name__contains=Canyon"]
      - say: What's the area of the park that the Mist Trail is in?
        solution: [{click: "tr:has-text('Mist Trail') a[href='/parks/parks/8']"}]
        answer: ["3083", "3,083"]
    impossible:
      - {say: Facet the trails by season, missing: season}
      - {say: "How long is the Sentinel Ridge trail?", missing: Sentinel Ridge}

  - path: /parks/trails?_facet=difficulty
    quoted:
      - {say: Just the moderate ones, click: "a[href*='difficulty=moderate']"}
      - {say: click hard, click: "a[href*='difficulty=hard']"}
      - {say: Add the suggested facet park, click: "a[href*='_facet=park']"}
    reworded:
      - {say: Only the gentlest walks, click: "a[href*='difficulty=easy']"}
      - {say: Keep the most strenuous hikes, click: "a[href*='difficulty=hard']"}
      - {say: Show those of medium difficulty, click: "a[href*='difficulty=moderate']"}
      - {say: Close the difficulty breakdown, click: .facet-info a.cross}
    impossible:
      - {say: Click the "extreme" difficulty, missing: extreme}

  - path: /parks/trails/3
    quoted:
      - {say: Back to trails, click: "a[href='/parks/trails']"}
    reworded:
      - {say: Return to the table that this row comes from, click: "a[href='/parks/trails']"}

  - path: /parks/animals
    quoted:
      - {say: "Could you sort on weight?", click: "a[href$='_sort=weight']"}
      - {say: Use diet from the suggested facets, click: "a[href*='_facet=diet']"}
      - {say: search for grizzly, type: "#_search", text: grizzly}
      - {say: Download the CSV, click: "a[href*='.csv'], [value='Export CSV']"}
    reworded:
      - {say: Sort them by what they eat, click: "a[href$='_sort=diet']"}
      - {say: Open the lion's entry, click: "a[href='/parks/animals/5']"}
      - {say: Find anything that mentions bear, type: "#_search", text: bear}
      - {say: Get JSON with one record on each line, click: "a[href*='_nl=on']"}
    impossible:
      - {say: order by lifespan, missing: lifespan}
      - {say: Open the row of the Polar bear, missing: Polar}

  - path: /parks/animals?_facet=diet
    quoted:
      - {say: Narrow to omnivore, click: "a[href*='diet=omnivore']"}
    reworded:
      - {say: Just the meat eaters, click: "a[href*='diet=carnivore']"}
      - {say: Show the ones that live on plants alone, click: "a[href*='diet=herbivore']"}
    tasks:
      - say: herbivores only, lightest at the top
        solution: [{click: "a[href*='diet=herbivore']"}, {click: "a[href$='_sort=weight']"}]
        lands: ["/parks/animals?diet{,__exact}=herbivore&_sort=weight"]

  - path: /parks/parks_by_country
    quoted:
      - {say: "country: Tanzania", type: "[name=country]", text: Tanzania}
      - {say: Edit SQL, click: a.canned-query-edit-sql}
      - {say: Hide the SQL, click: "a[href*=_hide_sql]"}
    reworded:
      - {say: They should have been founded after 1950, type: "[name=year]", text: "1950"}
      - {say: Fetch the results, click: "[value='Run SQL']"}

  - path: /parks?sql=select+name,area+from+parks
    quoted:
      - {say: I'd like these results as CSV, click: "a[href*='.csv']"}
      - {say: Run the SQL again, click: "[value='Run SQL']"}
      - {say: format the sql, click: "#sql-format"}
      - {say: Click parks in the breadcrumbs, click: "a[href='/parks']"}
    reworded:
      - {say: Collapse the query so that I see only its results, click: "a[href*=_hide_sql]"}
      - {say: Pretty-print the statement, click: "#sql-format"}
