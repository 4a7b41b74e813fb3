"""Reading files and pictures: text and charts."""
