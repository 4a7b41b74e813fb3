# Saves every invoice that the portal lists. Give the portal with --url.
setup:
  - type: {into: Email, text: ada@example.com}
  - type: {into: Password, text: "{PORTAL_PW}"}
  - click: Sign in
steps:
  - each: {row: PDF, next: Next}
    steps:
      - download: PDF
        within: "{row}"
