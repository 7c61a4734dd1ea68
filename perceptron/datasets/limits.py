"""The largest tables that are accepted."""

from perceptron.errors import DataError

MEGABYTE = 1024 * 1024
MAX_FILE_BYTES = 50 * MEGABYTE
MAX_UNPACKED_BYTES = 200 * MEGABYTE
MAX_ROWS = 1_000_000
MAX_COLUMNS = 2_000
MAX_FEATURES = 1_000
MAX_CELLS = 12_000_000


def check_file_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise DataError(f"The file is larger than the limit of {MAX_FILE_BYTES // MEGABYTE} MB.")


def check_table_size(rows: int, columns: int) -> None:
    if columns > MAX_COLUMNS:
        raise DataError(f"The table has {columns:,} columns. The limit is {MAX_COLUMNS:,}.")
    if rows > MAX_ROWS:
        raise DataError(f"The table has more rows than the limit of {MAX_ROWS:,}.")
    if rows * columns > MAX_CELLS:
        raise DataError(f"The table has more cells than the limit of {MAX_CELLS:,}.")


def check_encoded_size(rows: int, features: int) -> None:
    advice = "Use fewer columns, or codes for the text columns."
    if features > MAX_FEATURES:
        raise DataError(f"These columns make {features:,} features. The limit is {MAX_FEATURES:,}. {advice}")
    if rows * features > MAX_CELLS:
        raise DataError(f"These columns make {rows * features:,} cells. The limit is {MAX_CELLS:,}. {advice}")
