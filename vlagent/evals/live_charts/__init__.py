"""Charts drawn by real libraries, on a page and in a PDF, against the tables that they were given."""
