"""XLSX: the cells of each sheet as a spreadsheet shows them, and the tables that they form."""
