"""The MCP server: one more source of calls for the same guard and journal."""
