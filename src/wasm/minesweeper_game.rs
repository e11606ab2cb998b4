//! The `Minesweeper` class.
