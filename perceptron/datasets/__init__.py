"""From bytes to numbers: file → `Table` → `Dataset`, and the samples."""
