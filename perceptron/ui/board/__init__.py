"""The board: a canvas component that replays what Python recorded. Its JavaScript is in `js/`."""
